# Hosting and backend services.
decisions:
  - id: platform.hosting
    title: Hosting platform
    type: tool
    repository_wide: true
    soft: true
    choice:
      Vercel: {weak: vercel, implied_by: vercel.json}
      Netlify: {weak: netlify, implied_by: netlify.toml}
      Cloudflare: {weak: cloudflare (page|worker), implied_by: wrangler.toml}
      Heroku: {weak: heroku}
      Fly.io: {weak: fly.io, implied_by: fly.toml}
      Railway: {weak: ^railway}
      GitHub Pages: {weak: github page}
      Firebase Hosting: {weak: firebase hosting}
    near: deploy; deployment; host; hosting
    about: app; application; site; platform; production; frontend
    unless: sdk; etc; ai; analytics; vercel (deploy|cli|-); --; cli
    examples:
      Vercel: ["Deploy to Vercel."]
      Netlify: ["Hosting: Netlify"]
      none: ["Use the Vercel AI SDK."]

  - id: platform.backend
    title: Backend service
    type: tool
    repository_wide: true
    soft: true
    choice:
      Supabase: {weak: supabase}
      Firebase: {weak: firebase; firestore}
      Convex: {weak: ^convex}
      Appwrite: {weak: appwrite}
      PocketBase: {weak: pocketbase}
    near: backend; database; baas; data storage
    about: service; auth; authentication; storage; real time; data
    unless: analytics; crashlytics; messaging; notification; hosting
    examples:
      Supabase: ["Use Supabase for the backend."]
      Firebase: ["Database: Firestore"]
      none: ["Send notifications with Firebase."]

  - id: platform.payments
    title: Payment provider
    type: tool
    repository_wide: true
    soft: true
    choice:
      Stripe: {weak: ^stripe}
      Paddle: {weak: ^paddle}
      Lemon Squeezy: {weak: lemon squeezy; lemonsqueezy}
    near: payment; billing; subscription; checkout
    about: process; provider; handle; integration
    examples:
      Stripe: ["Use Stripe for payments."]
      none: ["Stripe the table rows."]
