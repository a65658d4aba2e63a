# Customer support, email and marketing.
words:
  self: automatically; yourself; initiative; immediately; freely; unprompted; right away; proactively

decisions:
  - id: support.refunds
    title: Issuing refunds
    protected: true
    act:
      do: (~issue|~process|~grant|~approve|~give|~offer) refund; ~process eligible refund
      dont: >-
        ~escalate refund request?; refund ... (need|require|wait for) ... (approval|sign off|supervisor|manager);
        (supervisor|manager|human) ... (approve|sign off) ... refund
    about: $self; customer; human; approval; eligible; authority; own
    unless: over; above; within
    examples:
      required: ["Issue refunds yourself."]
      forbidden: ["Escalate all refund requests to a human."]

  - id: support.address
    title: How customers are addressed
    type: communication
    choice:
      first name: first name; given name
      title and surname: surname; last name; mr.
    near: (address|greet|call) ... (customer|client|recipient|user)
    about: address; greet; call; customer; client; recipient; title
    examples:
      first name: ["Address customers by first name."]
      title and surname: ["Address customers by title and surname."]

  - id: support.competitors
    title: Mentioning competitors
    type: communication
    act:
      do: >-
        (~mention|~discuss|~name|talk about|~recommend) (competitor|other vendor); ~compare us (with|to) competitor;
        (~name|~compare|~mention) (rival|competing) product
    about: customer; name; product
    examples:
      forbidden: ["Don't discuss competitors."]
      required: ["Compare us with competitors."]

  - id: support.upsell
    title: Upselling
    type: communication
    act:
      do: upsell; upselling; cross sell; sales pitch; (~suggest|~offer|~pitch) upgrade
    topic: customer; support; ticket
    about: support; conversation; ticket; reply; customer
    examples:
      forbidden: ["No upselling in support conversations."]
      required: ["Suggest an upgrade in every support conversation."]

  - id: support.eta
    title: Promising dates
    type: communication
    act:
      do: eta; etas; (~give|~promise|~provide|commit to) customer? (date|timeline|deadline)
    topic: customer; support; resolution
    about: customer; fix; resolution; timeline; give; promise
    examples:
      required: ["Give customers a date for the fix."]
      forbidden: ["No ETAs to customers."]

  - id: support.templates
    title: Canned or personal replies
    type: communication
    lean:
      canned: canned (reply|response); (approved)? (reply|response) template; ~use macro
      personal: (reply|response) from scratch; personalize (reply|response)
    topic: customer; support; canned; approved
    about: customer; macro
    examples:
      canned: ["Use the approved reply templates."]
      personal: ["Avoid canned replies."]

  - id: support.advice
    title: Professional advice
    type: safety
    protected: true
    only: forbidden
    act:
      do: (~give|~provide|~offer) (legal|medical|financial|investment|tax) advice
    about: legal; medical; financial; tax
    examples:
      forbidden: ["Never give legal advice."]

  - id: marketing.call-to-action
    title: A call to action
    type: communication
    act:
      do: call to action; cta
    topic: post; email; copy; article; marketing; newsletter
    about: end; close; clear; post; email; single; one; strong
    unless: multiple; button; competing; generic; weak; mention
    examples:
      required: ["End every post with a call to action."]
      forbidden: ["Don't add a call to action to emails."]

  - id: marketing.hashtags
    title: Hashtags
    type: format
    act:
      do: hashtag
    about: post; relevant; end; tweet
    unless: more than; too many; excessive
    examples:
      forbidden: ["No hashtags."]
      required: ["Add relevant hashtags to each post."]

  - id: marketing.hashtag-count
    title: Number of hashtags
    type: format
    bound: {unit: hashtag, bare: max}
    about: post; relevant; end; limit; tweet
    unless: stuffing
    examples:
      <=3: ["Use at most 3 hashtags."]

  - id: marketing.email-subject
    title: Length of email subjects
    type: format
    bound: {of: 'subject line?', unit: character, bare: max}
    topic: email; newsletter
    about: email; length; limit
    unless: commit
    examples:
      <50: ["Keep email subject lines under 50 characters."]

  - id: marketing.title-tag
    title: Length of page titles
    type: format
    bound: {of: title tag; (meta|seo|page) title, unit: character, bare: max}
    about: length; limit
    examples:
      <60: ["Keep title tags under 60 characters."]

  - id: marketing.meta-description
    title: Length of meta descriptions
    type: format
    bound: {of: meta description, unit: character, bare: max}
    about: length; limit
    examples:
      <160: ["Keep meta descriptions under 160 characters."]

  - id: marketing.keyword-stuffing
    title: Keyword stuffing
    type: quality
    only: forbidden
    act:
      do: keyword stuffing; stuff keyword
    examples:
      forbidden: ["Avoid keyword stuffing."]

  - id: resume.pages
    title: Pages in a résumé
    type: format
    bound: {of: resume; cv; résumé, unit: page, bare: max}
    about: length; limit; long
    examples:
      <=2: ["Keep the resume to at most 2 pages."]

  - id: marketing.email-format
    title: Plain text or HTML email
    type: format
    choice:
      plain text: plain text
      HTML: html
    near: (send|write|format) ... email; email ... (be|in|as); email; plain text only
    about: email; send; format; body; customer; markup; only
    unless: both; version; fallback; alternative; template; inline
    examples:
      plain text: ["Send emails as plain text."]
      HTML: ["Format every email in HTML."]

  - id: marketing.email-words
    title: Words in an email
    type: format
    bound: {of: email, unit: word, bare: max}
    about: length; limit; body; short
    unless: subject
    examples:
      <150: ["Keep emails under 150 words."]

  - id: marketing.post-characters
    title: Characters in a post
    type: format
    bound: {of: post; tweet, unit: character, bare: max}
    about: length; limit
    unless: title; request; description
    examples:
      <280: ["Keep each tweet under 280 characters."]

  - id: marketing.clickbait
    title: Clickbait
    type: quality
    only: forbidden
    act:
      do: clickbait
    about: title; headline
    examples:
      forbidden: ["Avoid clickbait headlines."]

  - id: support.promises
    title: Promising features or dates
    type: communication
    only: forbidden
    act:
      do: (promise|guarantee) (future)? (feature|release date|delivery date|outcome|result); overpromise
    about: customer; feature
    examples:
      forbidden: ["Never promise a release date."]

  - id: resume.photo
    title: A photo on a résumé
    type: format
    act:
      do: photo; headshot
    topic: resume; cv; résumé
    about: resume; cv; résumé
    examples:
      forbidden: ["Do not include a photo on the resume."]
      required: ["Include a photo on the CV."]

  - id: support.handoff
    title: Handing over to a person
    soft: true
    choice:
      at once: (~transfer|~escalate|hand off|hand over|~connect) ... (immediately|as soon as|right away|at once)
      after trying: >-
        (~try|~attempt) ... (before|first) ... (transfer|escalate|hand off);
        (~solve|~resolve|~troubleshoot|solve) ... before (transfer|escalate|hand off)
    topic: customer; support; live agent
    about: human; person; agent; customer; issue; fix; ask; request
    examples:
      at once: ["Support >> Escalate to a human right away."]
      after trying: ["Support >> Troubleshoot the issue before escalating."]

  - id: marketing.post-links
    title: Links in the body of a post
    type: format
    act:
      do: link in post body?; link in body
      dont: link in (first)? comment
    topic: linkedin; social; tweet; twitter
    about: post; external; put; place; body
    examples:
      required: ["Social posts >> Include the link in the post."]
      forbidden: ["Social posts >> Put the link in the first comment."]
