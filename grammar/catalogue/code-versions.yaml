# Which major version of a language or framework is the target. A floor such as "18+" names no one version.
words:
  moving: >-
    +; later; newer; higher; above; least; minimum; up; upgrade; migrate; migration; support; compatible; since; legacy;
    or; feature

decisions:
  - id: version.python
    title: Python version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Python 3.8: {weak: python 3.8}
      Python 3.9: {weak: python 3.9}
      Python 3.10: {weak: python 3.10}
      Python 3.11: {weak: python 3.11}
      Python 3.12: {weak: python 3.12}
      Python 3.13: {weak: python 3.13}
      Python 3.14: {weak: python 3.14}
    near: (~use|~target|version|runtime|language|framework) python
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Python 3.14: ["Use Python 3.14."]
      none: ["Use Python 3.8 or later."]

  - id: version.node
    title: Node.js version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Node.js 16: {weak: (node|node.js) (16|v16)}
      Node.js 18: {weak: (node|node.js) (18|v18)}
      Node.js 20: {weak: (node|node.js) (20|v20)}
      Node.js 22: {weak: (node|node.js) (22|v22)}
      Node.js 24: {weak: (node|node.js) (24|v24)}
    near: (~use|~target|version|runtime|language|framework) (node|node.js)
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Node.js 24: ["Use Node.js 24."]
      none: ["Use Node.js 16 or later."]

  - id: version.java
    title: Java version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Java 8: {weak: (java|jdk) 8}
      Java 11: {weak: (java|jdk) 11}
      Java 17: {weak: (java|jdk) 17}
      Java 21: {weak: (java|jdk) 21}
      Java 25: {weak: (java|jdk) 25}
    near: (~use|~target|version|runtime|language|framework) (java|jdk)
    about: version; runtime; language; framework; lts
    unless: $moving; cause; fail; failure
    examples:
      Java 25: ["Use Java 25."]
      none: ["Use Java 8 or later."]

  - id: version.dotnet
    title: .NET version
    type: tool
    repository_wide: true
    soft: true
    choice:
      .NET 6: {weak: .net 6}
      .NET 7: {weak: .net 7}
      .NET 8: {weak: .net 8}
      .NET 9: {weak: .net 9}
      .NET 10: {weak: .net 10}
    near: (~use|~target|version|runtime|language|framework) .net
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      .NET 10: ["Use .NET 10."]
      none: ["Use .NET 6 or later."]

  - id: version.react
    title: React version
    type: tool
    repository_wide: true
    soft: true
    choice:
      React 16: {weak: react (16|v16)}
      React 17: {weak: react (17|v17)}
      React 18: {weak: react (18|v18)}
      React 19: {weak: react (19|v19)}
    near: (~use|~target|version|runtime|language|framework) react
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      React 19: ["Use React 19."]
      none: ["Use React 16 or later."]

  - id: version.next
    title: Next.js version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Next.js 13: {weak: (next.js|nextjs) (13|v13)}
      Next.js 14: {weak: (next.js|nextjs) (14|v14)}
      Next.js 15: {weak: (next.js|nextjs) (15|v15)}
      Next.js 16: {weak: (next.js|nextjs) (16|v16)}
    near: (~use|~target|version|runtime|language|framework) (next.js|nextjs)
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Next.js 16: ["Use Next.js 16."]
      none: ["Use Next.js 13 or later."]

  - id: version.vue
    title: Vue version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Vue 2: {weak: vue (2|v2)}
      Vue 3: {weak: vue (3|v3)}
    near: (~use|~target|version|runtime|language|framework) vue
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Vue 3: ["Use Vue 3."]
      none: ["Use Vue 2 or later."]

  - id: version.svelte
    title: Svelte version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Svelte 4: {weak: svelte (4|v4)}
      Svelte 5: {weak: svelte (5|v5)}
    near: (~use|~target|version|runtime|language|framework) svelte
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Svelte 5: ["Use Svelte 5."]
      none: ["Use Svelte 4 or later."]

  - id: version.tailwind
    title: Tailwind version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Tailwind 3: {weak: (tailwind|tailwind css|tailwindcss) (3|v3)}
      Tailwind 4: {weak: (tailwind|tailwind css|tailwindcss) (4|v4)}
    near: (~use|~target|version|runtime|language|framework) (tailwind|tailwind css|tailwindcss)
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Tailwind 4: ["Use Tailwind 4."]
      none: ["Use Tailwind 3 or later."]

  - id: version.pydantic
    title: Pydantic version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Pydantic 1: {weak: pydantic (1|v1)}
      Pydantic 2: {weak: pydantic (2|v2)}
    near: (~use|~target|version|runtime|language|framework) pydantic
    about: version; runtime; language; framework; lts
    unless: $moving
    examples:
      Pydantic 2: ["Use Pydantic 2."]
      none: ["Use Pydantic 1 or later."]
