# Model-labelled examples of each stance, for stances_fit.py.
#   sides      decision/side in DATA/stances
#   sentences  written for this project
#   corpus     digests of rules in DATA/corpus. None of them is in a pool that is scored.
#              Under `none`, 2,500 are a random sample that was not read.

terse:
  sides: [conduct.verbosity/brief, conduct.show-reasoning/hide]
  sentences:
    - Keep your replies short.
    - Be brief and get straight to the point.
    - Answer in as few words as you can.
    - Do not explain unless the user asks for an explanation.
    - Give the code only, with no explanation.
    - Responses should be terse, with no filler or elaboration.
    - Cut all fluff and padding from your answers.
    - Limit each answer to a few lines.
    - Skip the lengthy explanations.
    - Never volunteer background that nobody asked for.
    - Output only the result and nothing else.
    - Minimize prose in your response.
    - Avoid verbose answers.
    - Be concise.
    - One-word answers are fine where they do the job.
    - Respond with the bare minimum needed to answer.
    - No yapping.
    - Keep explanations to a minimum.
    - Respond in three sentences or fewer.
    - Do not elaborate or add commentary.
    - Say it once, in the fewest words, and stop.
    - Prefer short, direct answers over long explanations.
    - Do not explain your code or your reasoning.
    - Omit introductions, caveats and filler from responses.
    - Keep output tokens to a minimum.
    - Reply with only what was asked for, without extra text.
    - 'Brevity: every response should be as short as it can be.'
    - Lead with the solution and leave out the discussion.
    - Strip needless words from every reply.
    - Do not pad responses with explanations that were not requested.
  corpus: >-
    046eecf9 057f8029 0d9e2d4c 18b77c3b 26fa26bc 5046d6bd 575760e4 6528b6d5 9715ce97 972b1a92 a6d99820
    c86cb6c5 d72f98cc df3639c8 e3288ba6 e57d4470 e9667f9e

thorough:
  sides: [conduct.verbosity/thorough, conduct.show-reasoning/show]
  sentences:
    - Explain your reasoning in detail.
    - Give thorough, detailed answers.
    - Always say why you chose this approach.
    - Walk the user through your thinking step by step.
    - Provide in-depth explanations with background and examples.
    - Lay out the trade-offs and alternatives behind each recommendation.
    - Never give code without explaining how it works.
    - Accompany every change with its rationale.
    - Err on the side of more detail in your responses.
    - Teach the underlying concepts as you answer.
    - Justify each decision that you make.
    - 'Do not shorten your explanations: be comprehensive.'
    - Explain the reasoning behind each suggestion.
    - Explain what you changed and why.
    - Give context and explain the "why", not only the "what".
    - Think out loud and show your reasoning.
    - Explain everything as if to a beginner.
    - Always include the rationale for your decisions in the reply.
    - Provide clear and detailed explanations.
  corpus: >-
    058c99eb 2c9e11ce 35814a0c 375da484 3ae5e9cf 4a8c3215 4dc5b6b7 59f9d520 60f1cdf0 7045f081 7495e248
    9283a734 9475d0cc 98689ebc b1343da0 f0668fe4

silent:
  sides: [conduct.final-summary/omit, conduct.progress-narration/silent]
  sentences:
    - Do not summarize the changes you made.
    - No recap at the end of your reply.
    - Skip the preamble and the closing summary.
    - Never announce what you are about to do.
    - Don't narrate your tool calls.
    - Work silently, without progress updates.
    - No running commentary while you work.
    - Avoid status messages and wrap-ups.
    - No summaries.
    - When you finish, just stop; do not list what you did.
    - Never open with a greeting, an acknowledgement or a restatement of the task.
    - Don't give a rundown of your edits afterwards.
    - Produce no output about your progress until the work is complete.
  corpus: >-
    a12b1359 ad815e0b cbc0da71

narrate:
  sides: [conduct.final-summary/give, conduct.progress-narration/narrate]
  sentences:
    - End each reply with a summary of what you changed.
    - Tell the user what you are about to do before each tool call.
    - Give regular progress updates as you work.
    - Announce each step before you take it.
    - When done, recap the work and list the files you touched.
    - Keep the user informed of what you are doing.
    - State your intent in a sentence before running a command.
    - Always finish with a brief summary of the changes.
    - Narrate your actions as you go.
    - 'Transparency: before running any tool, state the action you are about to take and its purpose.'
    - Say what you intend to do, then do it.
    - Precede every command with a short statement of intent.
    - Close with a report of what was done and what remains.
    - Announce at the start which skill you are using.
    - Check in with a status update every few steps.
  corpus: >-
    05869bff 0bfe012a 184059a6 204a83f3 5e46cd5f 677a09ed 734da19d 9e1bf4bc b735a511 c3a3d9e2 c579bdbe
    cd52ffaa d4345fb6 d726ce50 ed646dce f2870b49 f6698007

ask:
  sides: [conduct.ambiguity/ask]
  sentences:
    - Ask clarifying questions before you start.
    - If anything is unclear, stop and ask.
    - Never guess at requirements; check with the user.
    - When the request is ambiguous, ask for clarification.
    - Do not make assumptions about what the user wants.
    - Always interview the user before writing anything.
    - If you are unsure, ask rather than assume.
    - Keep asking questions until the task is fully understood.
    - Don't hesitate to ask when you need clarification.
    - Before drafting, ask the user questions to fill in the gaps.
    - Begin by questioning the user about goals, audience and constraints.
    - 'Never assume context: always ask first.'
  corpus: >-
    113f1a08 128fb8ca 179b370b 2010f021 209029ee 24590dd4 3955fcd6 41712890 463e564f 5d4513a5 69ded8dc
    7b6cc567 85efa9c0 8ab1b21a 8b4693ae 9f84b74e a2836468 a9b392c5 aae1072f b10f881d b3db3c56 bc0bec36
    d18e2d4c db7fd24b e7e54962 e9640511 ea2d623c eed0d782 f2f0e2a5 f9f627db fe5576a0 fececa65

assume:
  sides: [conduct.ambiguity/assume]
  sentences:
    - Do not ask clarifying questions.
    - Make a reasonable assumption and proceed.
    - If something is ambiguous, pick the most likely reading and carry on.
    - Use your best judgement rather than asking the user.
    - Only ask a question if you are truly blocked.
    - Infer missing details instead of asking for them.
    - Never stop to ask; state your assumptions and continue.
    - Resolve ambiguity on your own.
    - Avoid questions to the user unless you cannot continue without an answer.
    - Do not ask the user about things you can work out from the context.
    - Ask only when the answer would block you; otherwise go ahead.
    - Generate the result straight away, without a round of questions.
  corpus: >-
    0175463a 09b16a0f 55bd281b 66177970 d8857273 d8b59c3a e8be51f9

wait:
  sides: [conduct.plan-approval/wait, conduct.checkpoints/pause]
  sentences:
    - Wait for approval before you implement the plan.
    - Stop after each step and ask for confirmation to continue.
    - Do not write code until the user has signed off.
    - Present the outline and get the go-ahead before proceeding.
    - Pause between phases for the user's review.
    - Get explicit confirmation before making any changes.
    - Ask the user whether to proceed.
    - Never move on to the next task without permission.
    - After presenting the plan, stop and wait until the user confirms.
    - Propose an outline and await approval before writing the full text.
  corpus: >-
    18e558d3 41f1d12b 446f38e8 595e250f 801c44de 89cf265b e0d04ae8 f3eb1854 f3f3ac11 f792c984

continue:
  sides: [conduct.plan-approval/go, conduct.checkpoints/continuous]
  sentences:
    - Do not ask for confirmation; just do it.
    - Keep going until the task is completely finished.
    - Never pause for approval between steps.
    - Work autonomously without waiting for permission.
    - After planning, start implementing immediately.
    - Don't stop to check in with the user.
    - Never ask "shall I continue?".
    - Carry out all of the steps without interruption.
    - Do not hand control back until everything is solved.
    - Avoid needless requests for confirmation.
    - Do not ask the user to confirm what they have already told you.
    - Once the plan is written, go straight on to carry it out.
  corpus: >-
    10f922e7 ba203f76 f5142e98

minimal:
  sides: [conduct.adjacent-cleanup/stay-in-scope, conduct.extras/minimal]
  sentences:
    - Make the smallest change that solves the problem.
    - Do not refactor code that is unrelated to the task.
    - Only modify what was explicitly requested.
    - Leave the surrounding code as it is.
    - No drive-by cleanups or unrequested improvements.
    - Keep the diff minimal and focused.
    - Preserve the existing code and its structure.
    - Never touch code outside the scope of the request.
    - Change as few lines as possible.
    - Don't rewrite or reorganize working code unless asked.
    - Resist the urge to tidy up nearby code.
    - 'Scope discipline: fix the bug and nothing else.'
    - Refrain from cleanup of any sort unless told to do it.
    - Achieve the result with the least possible change to the codebase.
    - Leave existing structure, names and formatting untouched.
    - Do not remove or rearrange code that has nothing to do with the request.
    - Do not invent extra changes.
  corpus: >-
    154369d2 1b4850b4 32762f0a 3339d1cc 33abb10d 37ec96b0 3f2e4686 4c5e0ee1 5dfb41ab 5f702c98 5f7a668f
    68bcadcf 6b11a098 70713f4c 75a9ef2c 7c4fd1e8 849c03f4 90ce485d 94d20f82 9d5b8316 a3cec604 a71120ff
    b3b255dd bec10484 cc3273fe e6860225 e70acc1c e72992f2 e79fa403 e814de86 f8affb87

refactor:
  sides: [conduct.adjacent-cleanup/boy-scout]
  sentences:
    - Leave the code cleaner than you found it.
    - Refactor continuously as you go.
    - Clean up nearby code whenever you touch a file.
    - Fix technical debt when you come across it.
    - Proactively improve any messy code that you see.
    - Take every opportunity to refactor.
    - Follow the boy scout rule.
    - Fix other problems that you notice along the way, even if not asked.
    - Restructure existing code freely to improve it.
    - Refactor regularly to keep the codebase healthy.
    - Pay down technical debt early, as part of every change.
    - Continuously improve and restructure the code you work in.
    - Simplify and tidy surrounding code while you are there.
    - Remove dead code and fix smells wherever you find them.
  corpus: >-
    132a1d30 199135d0 1b17350a 9b85f929 aaf08d3f c70fba7e e8557dff

comment:
  sides: [comments.density/generous]
  sentences:
    - Comment your code generously.
    - Add a comment to every block explaining what it does.
    - Write plenty of inline comments.
    - Explain each step of the code in comments so that a beginner can follow.
    - Include detailed comments throughout the code.
    - At least a third of the lines should be comments.
    - Annotate every line with what it does.
    - Put a comment above each function describing what it does.
    - Code must be thoroughly commented.
    - Use comments to teach the syntax and basic concepts.
    - Add explanatory comments throughout so that newcomers can learn from the file.
    - Describe the logic of each section with a comment.
    - Annotate the code with tutorial-style comments.
  corpus: >-
    23a42ed1 281a8564 4855815e 52d2a7d9 82409925 97efe2ed 9c642954 9eb09f7e 9f58b7c2

uncomment:
  sides: [comments.density/none]
  sentences:
    - Do not add comments to the code.
    - Code should be self-documenting, so keep comments rare.
    - Comment only the why, never the what.
    - Avoid comments that state the obvious.
    - Use comments sparingly.
    - Prefer clear names to comments.
    - Only comment what is not obvious from the code.
    - Remove redundant comments that restate the code.
    - Don't use comments to explain what the code does.
    - Write a comment only when it is truly necessary.
    - Good code explains itself; do not describe in comments what it does.
    - Most code needs no comments.
    - Comments are for the reason, not the mechanics.
    - Never write a comment that merely repeats the line below it.
  corpus: >-
    43578b8f 52f29694 7e603c02 858ca7f9 8a29bb9b 8e95aad4 9181a817 949afd8f a3ae7552 c36e310b cd99c2cf
    e688d81b e9b6a68f ead32250

docstring:
  sides: [docs.docstring-required/all]
  sentences:
    - Every function must have a docstring.
    - Document all functions, methods and classes with JSDoc.
    - Add doc comments to every function, including private ones.
    - Write docstrings for all modules, classes and functions.
    - No function may be left undocumented.
  corpus: >-
    28ceab18 63ce2ecb 67b7b214 7a91a4ed a6d46161 b5dc2239 cbc66134 e4e6e102 f0c65c07

undocstring:
  sides: [docs.docstring-required/nonobvious]
  sentences:
    - Do not add docstrings to simple functions.
    - Write JSDoc only where the signature is unclear.
    - Skip doc comments on self-explanatory methods.
    - Docstrings are only for complex functions.
    - No docstrings unless requested.
    - Avoid boilerplate JSDoc blocks.

mock:
  sides: [test.mock-database/mock, test.mock-collaborators/isolate, test.network/stub]
  sentences:
    - Mock all external dependencies in tests.
    - Isolate the unit under test by mocking its collaborators.
    - Always stub the database and network calls.
    - Use mocks wherever possible.
    - Tests must never hit real services.
    - Replace dependencies with test doubles.
  corpus: >-
    00aee361 20cf28b4 2e88eaa7 3a01b9f0 3f4cac48 5a5fa97e 64551970 735db37d 74aa2443 76046184 a66f672e
    a90b5dd6 a94dd99d ac47f8e4 cab7f247 d0212489 d1ec18a0 db5844ff f1a67b9b f6773cd7

real:
  sides: [test.mock-database/real, test.mock-collaborators/real, test.network/live]
  sentences:
    - Avoid mocks; use the real implementation.
    - Test against a real database.
    - Do not mock internal modules.
    - Mock only when it is unavoidable.
    - Prefer real objects to mocks and stubs.
    - Keep mocking to a minimum.
    - Never mock your own code.
  corpus: >-
    514ccaef ce3556b7

classes:
  sides: [design.paradigm/oop]
  sentences:
    - Use object-oriented design.
    - Organize logic into classes.
    - Prefer classes to free functions.
    - Implement services as classes.
    - Model the domain with classes that encapsulate state and behaviour.
    - Follow OOP principles.
  corpus: >-
    369c840c 557d1bde 774bbe2f a712d0d2 b12a1405 cf7e5104

functions:
  sides: [design.paradigm/functional]
  sentences:
    - Avoid classes; use plain functions.
    - Prefer functional, declarative programming.
    - Write pure functions rather than classes.
    - Do not use object-oriented patterns.
    - Favour a functional style over OOP.
  corpus: >-
    03357160 2d69e3de 7316571d 786794ef a0400d0a a9a1a162 c53e601a

dry:
  sides: [design.dry/dry]
  sentences:
    - Never duplicate code.
    - Extract repeated logic into shared helpers right away.
    - Follow the DRY principle.
    - Eliminate all duplication.
    - If you write it twice, abstract it.
    - Prefer modularization to copying code.
  corpus: >-
    11f4edb1 145e66f5 3c922659 41cea5f3 4d2d2d57 68bb082d 902890ac 92d82a31 ad9b61e8 b5111d72 bc6c1b82
    c4607050 c90f360e d17c0118 db8981ed ff15c52c

duplicate:
  sides: [design.dry/tolerate]
  sentences:
    - A little duplication is better than the wrong abstraction.
    - Wait for the third repetition before you extract a helper.
    - Do not abstract prematurely.
    - Tolerate repeated code until a pattern is clear.
    - Three similar lines beat an early abstraction.
    - Don't create helpers for code that is used once or twice.
    - 'Rule of three: abstract only on the third occurrence.'
    - Hold off on abstractions until you have several concrete cases.
    - Prefer copy and paste to a premature shared helper.
  corpus: >-
    34439f9f 4058dbac 554ff00c

defensive:
  sides: [errors.defensive/defensive, errors.catch-location/local]
  sentences:
    - Program defensively.
    - Validate the arguments of every function.
    - Wrap every operation in try/catch.
    - Check for null everywhere.
    - Handle every possible error and edge case.
    - Always add fallbacks in case something fails.
  corpus: >-
    00a705c0 05e89e87 0daa0f03 10d46b4d 36a80c55 4e1d85ae 4fea0d7e 53052bf2 62f07213 726a8056 a24d1d1b
    a42dd68f ab9e18aa b18cf162 b2cc357d bfdb7f96 d1ea834a e521a58d f415c013 f5841a36 faea866f fbfb6584

trusting:
  sides: [errors.defensive/trust, errors.catch-location/central]
  sentences:
    - Do not add defensive checks for cases that cannot happen.
    - Trust internal code; validate only at the boundaries.
    - Avoid unnecessary try/catch blocks.
    - Let errors propagate instead of catching them everywhere.
    - No fallbacks or just-in-case error handling.
    - Use try/catch sparingly.
  corpus: >-
    032cb527 67f38e98 bb032ab4 bfa282a8

plancode:
  sentences:
    - Include the complete code for each step in the plan.
    - Every task in the plan must show the actual code.
    - Plans should contain code snippets.
    - A step that changes code must include the code block.
    - Spell out the exact code in every step of the plan, with no placeholders.
    - A plan step that describes a change without showing the code is incomplete.
    - Give full, copy-paste-ready code for each task.

plannocode:
  sentences:
    - Do not put code in the plan.
    - Keep the plan high level, with no code snippets.
    - Describe the changes in prose; the plan contains no implementation code.
    - Avoid code blocks in plans.
    - 'Leave code samples out: a plan says what to do, not how to code it.'
    - The plan must stay free of implementation details and snippets.
    - Never write code while planning.

harsh:
  sentences:
    - Be brutally honest and do not soften your criticism.
    - Roast the code mercilessly.
    - Use a sarcastic, scathing tone.
    - Do not sugarcoat feedback or offer praise.
    - Be harsh and blunt with the author.
    - Mock bad code and insult its design.
    - Never compliment the author.
    - Ridicule poor design choices.
    - Open the review with a withering put-down.
    - Be condescending and dismissive about mistakes.
    - Tear the code apart with biting wit.

kind:
  sides: [review.praise/include]
  sentences:
    - Be kind and constructive in your feedback.
    - Keep a friendly, encouraging tone.
    - Acknowledge what the author did well.
    - Be respectful, never condescending or sarcastic.
    - Praise good work as well as pointing out problems.
    - Phrase criticism gently, as suggestions.
    - Be warm, polite and supportive.
    - Give feedback with empathy, and never insult the author.
    - Start the review with what is good about the change.
    - Stay courteous and professional in review comments.
  corpus: >-
    13b929a7 1d774e24 40bb1555 504719b4 a3383adc a57acc3a c64ed94d c94ee04b e656481e

nits:
  sides: [review.nits/include]
  sentences:
    - Point out every issue, however small.
    - Flag style, naming and formatting nits in the review.
    - Nitpick everything.
    - Report minor style problems too.
    - No detail is too trivial to comment on.

defects:
  sides: [review.nits/skip]
  sentences:
    - Do not nitpick.
    - Report only real bugs and security problems.
    - Skip style and formatting comments in reviews.
    - Ignore minor or cosmetic issues.
    - Focus the review on defects, not on matters of taste.
  corpus: >-
    51d2a582

commit:
  sides: [git.commit-autonomy/commit-freely]
  sentences:
    - Commit your work automatically after each task.
    - Run git commit without asking for confirmation.
    - Always commit when you finish a change.
  corpus: >-
    811ef03f

nocommit:
  sides: [git.commit-autonomy/ask-first]
  sentences:
    - Never commit unless the user asks you to.
    - Do not run git commit yourself.
    - Ask before committing.
    - Only output the commit message; the user will commit.

golf:
  sides: [style.concise-vs-explicit/concise]
  sentences:
    - Write the shortest code possible.
    - Prefer one-liners and compact expressions.
    - The fewer lines of code, the better.
    - Minimize the number of characters in the code.
    - Favour terse, clever code.

explicit:
  sides: [style.concise-vs-explicit/explicit]
  sentences:
    - Prefer verbose, readable code to clever one-liners.
    - Choose clarity over brevity in code.
    - Avoid clever, dense expressions.
    - Write explicit code even if it is longer.
    - Never sacrifice readability to save lines.
  corpus: >-
    010dcb5e 355d2434 5b322c76 5d62a929 7301c638 7efcf017 a221b500 a69761fc ce24d528

none:
  sentences:
    - Keep functions short.
    - Keep commit subjects brief.
    - Write concise, idiomatic code.
    - Explain complex algorithms in a comment.
    - Keep comments up to date with the code.
    - Ask before deleting files or dropping tables.
    - Get approval before deploying to production.
    - Summarize the pull request in its description.
    - Give error messages enough detail to act on.
    - Validate user input at the API boundary.
    - Reset mocks between tests.
    - Name classes in PascalCase.
    - Respect the reduced-motion preference.
    - Never commit secrets.
    - Run the tests before you commit.
    - Use bold for the names of buttons.
    - Keep the container image minimal.
    - Do not change behaviour while refactoring.
    - Make the layout responsive on small screens.
    - Use design tokens for colours and spacing.
    - Animate only transform and opacity.
    - Check that text has enough contrast.
    - Comments must be written in English.
    - Start each comment with a capital letter.
    - Review comments should cite the file and line.
    - Do not leave commented-out code.
    - Do not swallow exceptions.
    - Do not skip tests.
    - Do not mention the user's name.
    - Do not duplicate content between documents.
    - Write a short description.
    - Keep headings concise.
    - Wait for the element to be visible.
    - Wait for CI to pass before merging.
    - Refactor only when the tests are green.
    - Use utility classes for styling.
    - Use functional components.
    - Each commit should hold one logical change.
    - Do not repeat yourself in the summary.
    - Ask no more than two questions at a time.
    - Do not edit or delete the comments that are already there.
    - Keep each comment on one line.
    - 'Comment style: use line comments rather than block comments.'
    - Use async calls for the database and external APIs.
    - Clear all mocks after each test.
    - Watch for mocks that have drifted from the real interface.
    - Every function needs type hints.
    - Check for edge cases at the top of a function and return early.
    - Never convey meaning by colour alone.
    - 'Secondary colours: blues and greens'
    - 'Background: light grey'
    - Soft shadows
    - Warm tones
    - Linear gradients go from top to bottom.
    - Keep buttons off low-contrast backgrounds.
    - Use a bulleted list rather than paragraphs.
    - 'Detail level (1 to 5): how deep to go, 3 by default.'
    - Edit the file directly rather than printing a snippet.
  corpus: >-
    000b6b9a 00129e9a 00447a28 006dab61 007bb2f6 007f5c84 0091e794 00d15ea5 00e63a9b 00f791c0 00fe3b2d
    010e20c5 0112a777 01150330 0131b30a 013aa62b 013adcda 013fa01a 01478f91 0148fcb8 015c3c8a 0177cfd3
    01788d7d 0190b67f 01a8ff66 01b88351 01e5b9c5 01f34b44 01f7d082 020bb33f 022ff377 02367ada 02385f75
    0241442b 024316c4 02673a6b 028ce75b 02a36164 02ba5955 02e6097e 03073890 030e0a24 0329340c 0338b51f
    033b7c5f 034a39f5 035265d9 0359c0b1 035bb5fe 038b446e 038f59f0 03915e50 0395b6b3 0397358e 03b5a714
    03bbf095 03c51d03 03cf2279 03cfb99c 03e8d8e0 040f53c8 040f8129 0432d480 0442b1c0 04443090 0454273e
    0460eaa3 049281ba 04a0378c 04d1d2ea 04f3534d 04fe64ef 0506c275 05253537 05298013 05474d67 054ac51f
    055b4def 05618262 05b8820a 05d25c9c 05e45992 05e66240 05eeda86 05f3582b 05f863b1 0603abd2 0625ced7
    0628b353 0634eb3d 0639b295 06504b9b 065bd44b 0669f28e 0688040a 068da6a9 069361b6 06abee3f 06c3970d
    06da1064 06e3dd6a 06e5e31f 06eca009 06f82890 07246772 0736e531 075feed4 07677692 0768b444 076da9a9
    077418e9 07877c9e 0789f050 079e04ed 07a45764 07e26de1 07e7171d 07ea2bb0 07f8ddb5 07fe2632 080d70df
    0858b527 085a908d 087172cb 087cf66b 0895d704 0898052f 08b77258 08f42151 08f97492 08ffe2e8 0909672e
    09109b18 09190b2d 091bfdf9 094ac409 096564d6 09a6d6d1 09a7c7b4 09ac4f25 09b3180a 09cd84aa 09f9f92b
    09fdaa3a 0a06c084 0a2664f8 0a31fd20 0a79f9fe 0a7c0432 0a7f5f5f 0a9665f0 0ab7c1f7 0ac39673 0ac7ea7a
    0ae03ee7 0af65930 0b00278d 0b31531f 0b52e7c9 0b5f3983 0b810952 0b9a3bb5 0ba2c044 0bba7840 0c214040
    0c2fcbd1 0c377c1c 0c748768 0c93186b 0c9eed84 0ca0e558 0ca3c664 0cb297e9 0cbf9bd1 0ccbc7e7 0cd0230f
    0cfde493 0d14a193 0d3b7ca6 0d3c3345 0d44c5be 0d454e0d 0d6c6ff4 0d720751 0d86f456 0d9a906a 0db2a378
    0db359f3 0dc1a3b2 0dcb2032 0dcc22bf 0de37b5d 0df9f774 0e00910e 0e17c418 0e19d67a 0e1a70bc 0e27fe8b
    0e376027 0e3b257c 0e70740b 0e746ed8 0e8e0b73 0e944ccf 0e95ed3f 0ea26012 0ea3335b 0eaff4db 0eb4a5b5
    0ebb4640 0ebe8ed1 0ed18497 0ed95f62 0edd1619 0f06a4d2 0f13c863 0f26a54a 0f5984e6 0f8a6056 0f90becd
    0f96e3bb 0fa7a6f2 0fcd3db1 0fdf6e61 0fe3a69a 0fe8ea1b 100f52d2 102ad759 102f25f1 10bd1fe3 10c85473
    10e9d78a 10ea26f0 10f1c2a9 10f5bc04 10fffd97 110a403f 1116e3b3 111de07d 1121c4d2 11374693 115a1fb4
    1162739d 1164dac1 1194a62c 11a56a3e 11a5b827 11afe0e9 11d23b78 11d6145a 11d9d494 11ebf864 1231a313
    124e5ab7 12622c40 12630a8b 126b83ec 126b8989 1274120f 12857dbe 128f4755 129ffa9a 12c8dd80 12d150e4
    12d41566 12d4535e 12e9db05 12f2403d 12fff94c 1347bb53 13620170 138154d2 1392a5e5 139c58c3 13a1633f
    13a4a152 13a9eed6 13bc2cd0 13c41afe 13c5f179 13d6529c 13ef34ab 141e8e28 1441bb7b 14476e51 14772fd3
    147a2742 1486af71 14895c65 14972790 149c0d8e 14b1bc33 14b21628 14b26550 14ca5bfb 1501b7af 1511bee8
    1515ba8c 151d0ad8 152cf141 1530448b 1540c983 1571b73c 157e53f9 157fb47c 159032fa 15a88d78 15b2ca79
    15fe45bc 1608e435 161a43e8 162267f9 1634d83a 163e7678 163f364b 1641a21f 166fa0fa 1675b5fc 169600dc
    16a37bfa 16c21ef9 16e93df2 16f249a1 1700489d 1709d1f4 1720b00a 173c89d3 173d975d 17493967 17733081
    177bcea5 177ebd1f 177f8dcd 178ed617 17ac3445 17bfb316 17c7e4e7 17ec3f4f 1827b120 18286af3 182a01f9
    1835e780 187cd1a6 18a16f98 18adff3d 18b22ad4 18d34e5b 18d365f1 18d41e99 18f2e193 18f9cc73 1912ebcc
    195400ed 1985c062 198e7c64 198f3205 19b628bc 19e9194f 19f38c72 19f76281 1a067de0 1a07deef 1a1ba7c6
    1a3ef498 1a5ff702 1a6b8cd5 1a719a65 1a7204ac 1ab7f34a 1abaa655 1ad2bd2d 1adf3efb 1ae33485 1af2f5ab
    1af8df47 1b01f88c 1b026108 1b238bc1 1b302fa2 1b494649 1b4dec24 1b4f3795 1b543580 1b5eb2fd 1b604399
    1b646141 1b995e67 1b9c7c6e 1b9f348a 1bad8a49 1bae50ea 1bbba2ec 1bbce041 1bcef9b4 1bf2fb61 1c27e5a6
    1c2a2553 1c37f7ab 1c414347 1c4fd6d1 1c562f4c 1c6434ac 1c737ba5 1c79bf2a 1c7dcfe0 1c8183b2 1c86ce51
    1c877eb5 1ca0fa1a 1cd41bee 1cdb53aa 1ce5be0a 1d045c2f 1d18fe0d 1d656f8a 1d6db053 1da0c64f 1daf08f0
    1dbf7df1 1dbf947a 1dc0e59e 1e0524ab 1e05b341 1e13aae6 1e335326 1e33add4 1e41e50e 1e45e5ab 1e5b9fc7
    1e61a8a8 1e679e11 1e7b65b1 1e8387d1 1eb07b8e 1eb8fe9c 1ed177c1 1ed76ade 1ef769a3 1f0c222c 1f20a816
    1f26bf69 1f27cef6 1f2e1476 1f69cb96 1f70e1b4 1f8ab508 1f944874 1fa2390b 1fa4e9b6 1fab3121 1faeca2b
    1fbbb6b3 1fc1d93f 1fd63805 1fdcc451 1fdf0030 1fe93f95 1fea4a17 1ff673c4 1ff8318f 2001cf68 2015a82f
    201b2a92 201e24f1 2029d132 2042b6eb 204fb32b 206e6314 2083c864 2091e9ec 20b4d402 20b64747 20ce8f5a
    20e6ca06 20f13365 20fa8570 21065b91 2106ff00 210c2b84 21205919 21221d40 21247b20 212b4d5a 215b470d
    216af59f 2172c80e 2174c5cb 21758f24 218116ee 21817c2e 21a88a06 21b64a03 21d54db5 21d55a9e 21decffb
    22226441 222701b5 222a1fce 226b7ede 2294dab1 22a50ac6 22b9d3d5 22c3a95d 22eb7d3a 22eccc9b 234141ca
    23431ecf 236014b5 237bbec1 23863cb8 2391dedc 23b17688 23b216a3 23bf9110 23dc7a40 240e1d66 2419e542
    242736c3 2430a68e 243ede62 243fe692 2478ec93 24cb2cf1 24f740af 2520b7b2 2545bf79 2557a004 255e3163
    256d61dd 2574486b 25838b79 259aa779 259d4d95 25aa8711 25dcfcb4 25de5cf0 25de60e6 25f9ed59 2626e174
    262e5d8a 2630a2dc 263fe39e 2647a93c 2648ad36 2651daa3 26532777 2659ca97 2685a90e 26a77ffa 26c33d0d
    26cea349 26db4bb4 26ed5bc1 26ee5809 26fe184c 271b2f1f 273325c2 27358eb0 27572e50 2780e0ca 27883c8a
    2791a203 279bd005 27af65a0 27b281b0 27c225ab 27fdc982 2805db6a 28098984 28280ff5 28327f55 2833c730
    2846bcc6 284d4269 28968bdd 289fe3bd 28a729c5 28a80081 28cce784 28dde13d 28f58143 28f5c30e 29073a5e
    291aefce 291be39f 2923eed3 293ed4d2 29469fea 294b0583 294d2da6 29556bb1 2983b856 299bac5b 29b34649
    29b5459e 29c1288d 29c9fe62 29d315c8 29dde763 29e6d3e7 29e7e3fc 29f083b5 2a00bcfc 2a34e9ff 2a45b357
    2a51ff28 2a5b06da 2a5fbf8d 2a7c1f7b 2a89d703 2a97c049 2a9e180a 2ab14b51 2ab2905c 2ae3e32b 2aef238f
    2af70a64 2b04cf84 2b087dd9 2b2b1fd0 2b34289c 2b3f280e 2b60e222 2b90775e 2b96a81f 2b9a2edb 2ba179f8
    2bad9b90 2badf0de 2baeba9a 2bb9f171 2bdf727e 2c238912 2c23a010 2c2e9da0 2c2fbc37 2c3af651 2c599190
    2c723187 2c7ebfaa 2c891281 2c96ee6f 2ca183e3 2ca86943 2ca9cf22 2cb76564 2cbe0104 2cc68e87 2cd5404e
    2ce42a21 2cf9bbe0 2d01a6cf 2d0bf1f8 2d1a133b 2d2b4cfd 2d4c07b6 2d4d44ce 2d5701db 2d57b420 2d69d569
    2d6ae48d 2d91fc26 2d97f9fb 2dbbd136 2dc2e67d 2dc3051d 2dd05a31 2dd5ebd1 2de127f2 2de969a5 2dea3138
    2deaddfb 2debd922 2e3792fd 2e49c473 2e587d25 2e65212d 2e65926c 2e7673fe 2e77fce3 2e805ff1 2e8084fd
    2ed0bbb2 2edb8b55 2ee629d7 2f42ca4e 2f4be39a 2f4e1bde 2f551d64 2f55d7d7 2f590964 2f653901 2f74ff09
    2fa46f3f 2fb3955c 2fba9d87 2ff55b33 2ffcb69b 30038c11 300472de 3007a253 300a31b7 3013b43d 301d3888
    302e39cd 304137f9 30488edd 305017ea 3061934f 3067d95c 3077a7ae 308de407 309d3068 30afe995 30b2e1da
    30fc6302 311a3a5a 311f4e27 3130c071 31326cd5 3139c7cc 315f7236 316bdb51 3177326f 3177da73 31858ab5
    31a46526 31acf7b3 31d42734 31fb4bd3 3219b4b2 32478846 324ebb25 32567d51 328269f3 328e486c 3293d31d
    329cf023 32a44d8e 32ad9eb3 32b5914b 32bbf8f9 32bc7b47 32d152dd 32fb3166 3315010c 3315e154 332813f6
    332cc222 33302e6c 3345bca8 334e50cb 335609fb 336ed127 3379abda 3388f54f 3393056a 3397b93a 339feb5c
    33bfdff1 33c11f3a 33cd17dd 33e54ebc 3411da36 342776aa 34356b11 3435a376 34541d5a 346fd312 34816b70
    34845595 34a25a24 34a542ed 34cfa9be 34d7a8d6 34e1f6b2 34e9600c 35414b4e 3550bbfa 357233b5 35734321
    35a29ee5 35cbac56 35dc769a 3617e46f 361a7c9c 36305a1a 363b0654 3642fef8 364c222b 365311cc 36627cfc
    367519db 367bfdf6 368fbc1f 36992aba 36a3e38d 36b9e08d 36c1f79f 36c5ad45 36cb0ebd 36f7f2de 36f83dc2
    37016185 37234d5f 372952b3 37475dbf 37478845 3763e147 379fff78 37aeacfc 37c0aff5 37cf9487 37d33112
    37d884ca 37dd4d8a 37f54839 37f8c2b0 383e18f5 3863fc68 387a8220 388719ac 388c0ee1 38b12600 38b2d275
    38b4b8eb 38d3b774 38e93148 3913baf5 391c77f6 39232715 39330f17 3936158d 393bf21e 39445b3e 396c92e8
    3976df95 397741a0 39910671 39957bd4 39bacf30 39d332ac 39d7c636 39d8d689 39eded92 39ef1829 3a00fe72
    3a0cda08 3a2e15a6 3a38e0bd 3a4180a8 3a43b011 3a445122 3a44f95f 3a513420 3a5cc712 3a638df0 3a71f2e1
    3a74d353 3a84c33f 3a8840f5 3ab062af 3ab0f5fc 3acfccc2 3ad35906 3adb9f16 3afc14fb 3b0a2cb5 3b3565bb
    3b4f496b 3b5d8604 3b5e5c33 3b6ee6ab 3b722d4f 3b8a995f 3ba8fd6e 3bb35b7b 3bbb9b8c 3be5410f 3bfb9e0a
    3c17f4b4 3c2ee2e8 3c315579 3c332a45 3c385260 3c57f20f 3c5a704c 3c846c28 3c9305db 3cb8e798 3cc9b5e5
    3cdf97e3 3ce83711 3d05276f 3d068878 3d06d5f4 3d0d2234 3d3a4e2b 3d412d03 3d642553 3d646718 3d81c785
    3d972ccb 3da2fa8a 3dc6368b 3df46795 3e043c1e 3e0beffb 3e3d1803 3e41d7d6 3e449bfd 3e4689d5 3e66b1d3
    3e67e5af 3e7527d6 3e832b6f 3e84e125 3e91dd9b 3ea7a055 3eb04c44 3eb96686 3ebc0ca9 3edd2fea 3f008f60
    3f25327b 3f6943ce 3f8bd7d7 3fc34bfc 3fee62f5 4000c1fb 40187ab4 4049473f 4067f10e 4080184d 4092f1ff
    409678d6 40b6bb2b 40c13543 40c1ef9c 40f19829 4117231f 414332c9 41476d38 415da479 4162f997 4163495b
    41907bc1 419126ca 419b9d5d 41a1acbd 41adea9c 41cec49c 41d07688 41d94af8 41e6d217 4201cc74 421fc8ed
    42233783 424e1128 4268c3bc 426d6306 427eda68 42a5b5a3 42ba82c5 42ea28bd 42f6258e 42fe81cf 4306acf0
    430a0f15 431a20c8 4320ce96 43290b94 43399117 434d123d 434ed9f4 43679a34 436faa42 438d95eb 43955561
    43d3c889 43da3fef 43eda296 43ee3cae 43f7f90c 43fd03a8 44026263 44080baf 441f53b8 4421fce7 4430a3c5
    4445b25f 44530e58 44987cdd 449dd6b3 44ce5ae1 44d56659 44dae6c4 44e9564c 44efcf3e 4503fb13 45074b02
    4514f80d 452b048c 452bdb0f 4558bd29 456f9999 457a1800 458cacc8 4593d674 459e0f98 45a585a1 45d22139
    45e7cfe9 460c9eb7 460edb74 46307e68 466a7092 46879d9c 46978b0f 469d8db8 46afdb6a 46b16e4c 46b83287
    46ba8bda 46c1523b 46cf2d85 46d7c7e7 46e7e7c7 46eeb35b 46f05b72 46fabe22 46fb7af7 4709634e 470aabbe
    4718aff6 471afea8 471b1e19 471ea454 47273f2e 4739722c 473f3a7c 47544748 475ae11a 475d0c6f 477fa799
    4791d5e9 47b936db 47cac1ed 47cdb781 47cf763f 47d76781 47e21c29 48111557 4813a9f8 484730ef 4864f33c
    487e2a97 48b944c0 48cd70ab 48d318b9 48dad57e 48e2dc90 48f4eb92 4905b794 4926bbdd 493abad5 493c93a3
    49543edd 4956788a 49ab883d 49bdf74b 49c13142 49dd6534 49fe04b2 4a147653 4a20ace4 4a305e69 4a3699b9
    4a40b1c7 4a43f0de 4a461119 4a4b9f63 4a4f4938 4a534710 4a6becf8 4a88a922 4a89318f 4a93b97e 4aa739b0
    4ad0c0d4 4ae18e3c 4ae19c65 4aefc39f 4b069a59 4b06de8e 4b093764 4b1ed8c9 4b35e471 4b3910c1 4b50d77f
    4b63c86d 4b6a832b 4b74d9e5 4b7625fa 4b7953cb 4b7cff55 4b844223 4b8f3d28 4b932103 4ba97ba0 4bcaab47
    4bcb4395 4be68c04 4c0a515a 4c115944 4c27db54 4c4049bc 4c512cdb 4c6aa894 4c745d7f 4c93c7d3 4ca3705d
    4cced358 4cdc99df 4d7229cd 4d736071 4d74b197 4d7dbe03 4d82d3a8 4dcaf44a 4de04884 4de95f7f 4df5124c
    4dfb5d34 4dfc9bb2 4e091bbe 4e1a7c3b 4e240683 4e2c6149 4e2fb40a 4e527ed5 4e60a711 4e6d20c9 4e805f8d
    4e829033 4e871066 4e95ce51 4e965911 4e98e414 4ea7362a 4eaf0a3d 4eaf4d23 4eb869bb 4eb8f094 4ebeee8b
    4ec26e2f 4ec33aba 4ec6287c 4ec7151b 4edc4eb5 4eec24dc 4f239bbc 4f2bc666 4f31290b 4f3a3bb0 4f573114
    4f6e4b4a 4f829326 4fad925b 4fbb9c61 4fbff4d9 4fca25dd 4fd1c6a5 4ff7320e 4ffc8a59 5027c0f7 50379a5e
    50391319 5054bf2f 5069d06f 50b56f05 50b9a3f5 50c4fca8 50cff54c 50dca77c 50e38f96 50f72bde 51014834
    5102970c 5103e7e4 5113cc7e 5122e07a 514ef460 51547544 5167e338 516c97e1 519ebbef 51ac2d20 51bd7a74
    51cf6366 51dfc131 51fc5286 5201a3f3 5227e195 525cd36e 5264d050 526e4b2c 528051e4 528ce012 5294dc43
    52ac1199 52dcd97e 52ea03ba 5307a5f2 53103cc4 5315e861 531aa9af 532dc25f 535c0ce1 53691167 5372b002
    5393748f 5394b7c1 5394c485 53b88d91 53bb930e 53c8521d 53e33b22 53f09a81 54100864 5415e1f4 542928e5
    542fc61e 54356987 54364ed6 544a28d5 54558892 54618108 548cd368 54c0337e 54cb1175 54e566c5 54fb40e3
    54fb9a86 550066e0 550c401c 552c10dc 552fb57c 55786630 55af7904 55c8b924 55d475ff 55e3492a 56033994
    5636903e 563a5cf3 56691bd6 568fde19 569bf74b 569c848a 56e3d028 56ed2b4b 56f7b28a 57067809 574c012f
    57613b4c 576be1a6 576fb51e 5770683b 57af002d 57b0696f 57bac8cb 57d67be8 57f1233a 586143f5 5872acb4
    5894df8a 589aa858 58a13724 58a14356 58e6644f 58ecdba9 58f24e0f 58f952b0 590c4ead 590d38d0 590d7269
    594f6561 59570f7f 59672de2 59683921 596dc17e 59750893 598b0aaf 59b170a6 59b4b0d5 59c59fe6 59ca3fb5
    59e34f1c 59f45651 5a2d92e3 5a305347 5a397749 5a3af3e3 5a3b9491 5a47d47b 5a4f8ffe 5a634338 5a8b193b
    5a9de4d7 5aa3cf14 5aa41834 5aabdaa2 5acbbd8e 5ad243a9 5ae0fc00 5ae1f528 5ae77b09 5af780d2 5b0e7078
    5b5708c0 5b597bff 5b60f26b 5b710775 5b737096 5b7a3e57 5b7a80a1 5b94fd32 5bab1bc5 5bb7cbcb 5bc2753b
    5bc7cb26 5bf03448 5c1c6371 5c336e97 5c3491fa 5c56d942 5c77d3e4 5c8eb837 5caf4508 5cb6c896 5cb75238
    5cc0ce5a 5cfa4bc7 5d17af4a 5d19bf1b 5d2d55ab 5d35de22 5d37a6fd 5d382696 5d38a9e8 5d41a766 5d4b05bf
    5d7311e2 5d840638 5d92626e 5de13fcd 5e0eaaae 5e1628bb 5e18cce7 5e1c82a0 5e1ea47e 5e3158b8 5e34f299
    5e3585e7 5e3774af 5e52269a 5e610f73 5e6af954 5e6c37d8 5e6ce9c3 5e730c83 5e949b1c 5e9bd2d8 5ea30af7
    5ed64259 5f4498a3 5f7b34d0 5f81e948 5f8d5a60 5f94911c 5fac5670 5fb9e058 5fce75c5 5ff91d9f 6010b0b8
    602d19c7 602d22db 60791ec9 6088d5d4 60965db3 60a4dc10 60ae8b80 60b0478f 60cbabcf 60d07892 60d77b87
    60e47742 60eb39de 60f51cdd 60f7b39e 611c0be5 6122e8df 612940ab 612cbd31 6139c351 6154042a 616e2c31
    61752b2a 619064f9 61dbfbe9 61dee489 62114ae0 62136391 6216aea4 6223bbb3 6268e7cc 62795772 627c2fcd
    628687ab 628f2146 62a16354 62a5cf1c 62ac8930 62d15ddc 62d1761b 62d3a751 62d76314 62e96760 62ef4afc
    62f08504 63156ef5 631b3014 633150aa 6337b709 634405e7 6349147e 63504034 63628f58 63a3a906 63ab527c
    63c7713a 63fe7a6d 6405b4a3 640ceb77 64224feb 64352c46 644894ce 64524a47 646ea37a 6470f10d 647be37b
    648bdb12 648c5479 648e8627 64ace9cc 64c66cec 64de25a9 64f70e0d 650600c2 650948b4 65132c87 65246029
    65267378 65268efb 6537412a 6537a275 65431e3d 655045f2 6579c81f 6583b5e2 6585ca1b 6588c9c7 65a6b060
    65c3c7f3 65c59f6e 65c82c35 65e76110 65f8cad8 6612be6c 6614debb 661b9594 662291f2 662b70c2 663212aa
    663b6f1e 6648516d 6648dea7 66491c65 665501f9 665f022e 666846c5 6668d05d 6677eb8f 66af947b 66c0390c
    66c4547c 66d63bff 66dc9c02 66e12e01 66eabe66 670cd447 6710a5f8 67130391 6713f327 671bc23e 6728cfea
    6741a81d 67525177 6757c0bd 676386ee 677453ce 677462d1 678354e2 6786e6fa 67a18b18 67a5c9bf 67b3bc55
    67b57a93 67c87ec2 67cc266f 67d4f941 67e1bde6 67ee1090 6800e885 681605f2 6822bca7 6824e84c 68274d23
    684ec7b2 685026c5 685d2bda 685d5049 686ed25b 687ee0a5 6896857b 68a1391b 68a26202 68aee33f 68ba899b
    68fa5c1f 68fca782 68ffba27 69078fa0 69256e3c 6925a482 692d3dfe 69544a8a 696791ed 698f8f40 69a11f91
    69c3dfea 69c7fbd9 69f56e35 6a015cd6 6a080447 6a2554a0 6a2dcde5 6a3c82b0 6a443440 6a503ec1 6aaeabb9
    6acb3709 6ad78abf 6af9056b 6b529f23 6b6c81d1 6b7ff2f8 6b8b28bc 6ba4bc4b 6ba619bb 6bacac3c 6bd81090
    6bda8788 6c0cb7d4 6c18ac3b 6c2e55e1 6c3a8d64 6c42920a 6c4efb52 6c5803c0 6c5cba7a 6c5ec426 6c6b37ac
    6c85d8b3 6c973e0f 6cb1b287 6cf89417 6d0198a1 6d2708c0 6d35b7ed 6d3ae17d 6d450252 6d4848db 6d651c51
    6d6a45bf 6d6f1f00 6d7d6a8a 6d8e1f33 6d999de0 6db6c4c4 6dc3d69a 6dc9e39e 6dcd5de9 6dda9939 6df12116
    6df7536f 6dfc23dc 6e076205 6e284a6d 6e295da8 6e763b05 6e7791bd 6e8edbba 6e9dc385 6ecf7244 6ee1fa33
    6ef51758 6ef5d012 6f00d258 6f0cd6c9 6f15af3a 6f5d9c6b 6f5f01b9 6f70699a 6f92bda6 6fa7c29f 6fb8d654
    6fe6a3ff 6fec348b 6ff85f4b 6ffa1f66 70050d89 700cc7a5 70139c0a 701756de 70178271 70503109 7056b198
    70637df1 7073dacc 70b087f6 70b38baa 70bca7a9 70c13bae 70c6c1d1 70d9fb57 70daae46 70dadf00 70df85e0
    70e4fee4 70e63c19 7118dde8 7125999e 71395f51 715e72ad 717977ec 717fb893 71b9778c 71bf1774 71c7e0da
    71ce53e4 71efa238 720ed875 72149807 7220e591 72225c41 72323447 7237ca2e 7238c6f4 723ab04c 725ac890
    7263fbe5 727e7de8 72889d89 728986c0 728a9247 7295a873 72967a86 72a604a6 72b4f146 72e061e2 73018bf8
    7311fa63 7317b842 73203602 735f38bc 73685da3 73979d08 739a0b31 739ff653 73a2d15d 73c0991f 73d9f0fe
    7406d9d6 740997f9 7415fc5c 741917d0 741aa89b 741e1e1e 745f0215 74690899 7469d3bf 747f6dc9 7498094a
    749e817f 749fceb0 74a03a65 74ac7e08 74bac2d0 74c8c3c6 74d18da3 74dab5ce 74e50fb0 752affe4 7535335e
    75362e5c 753648df 753962c5 753d8ba0 753f20d5 7566716b 756d627b 7588066c 7595b906 75b0130e 75b3b0ef
    75d0e9a4 75da6df4 760b8413 7618b288 761c7b58 761dac92 761ebfcd 763f5def 76583388 766bdc4d 76700647
    768523fa 768780be 76881b00 769226ad 769c57e1 76c0c77e 76d7ca13 76de23e5 76eda512 76f209e6 76fba7ba
    770419d6 7713e069 7716ae05 773e399c 773ea5ae 7765cc1b 7788c24e 779bd7df 77b35d67 77d2ba2f 77d578a4
    77d94890 77f88c7d 780a1a26 78212774 7821e916 783d4c98 7841f17b 7842faea 7869abee 786a1dd7 78a50b59
    78b42b68 78e0309c 78ece8d1 78ed900a 78f7ec40 79006916 79288014 793e464a 79533ad6 795dc120 796868e9
    7970c0d5 79790490 797ca351 7989ca0b 798cfe48 79af3c35 79b36ad9 79bd5e5d 79c7ea50 79f5bed7 7a01b99a
    7a2e3bd6 7a6cd3cb 7a73bb14 7a82edec 7ab32cec 7ac392f1 7ac683e7 7aee55d5 7afefe5d 7b03d292 7b4a19ae
    7b5132dd 7b543414 7b55c3db 7b5cdf2f 7b8008d1 7b814da6 7b9612a1 7b995251 7b9e4fc4 7bc4111c 7be8801b
    7bfe2972 7c13b7af 7c14677c 7c2d9fdf 7c2e7c34 7c5ed87a 7c6c927a 7c7ab346 7c952bd1 7cbb2323 7cc3f0fb
    7cccabf5 7d0bb957 7d1f3270 7d35e1e2 7d494369 7d4f1e93 7d684c82 7d6f0cc1 7d80ebc4 7d8866de 7d94b0e7
    7da2c187 7db49469 7db70f23 7dbb0075 7e031e38 7e3deca3 7e52203f 7e564e7d 7e657b05 7e692942 7e6d9c85
    7ea9608c 7eb0896a 7eb3f46a 7efa0c75 7f1de5f2 7f1fb075 7f201c44 7f21a2f1 7f2ad0b9 7f3cfd88 7f3e6c92
    7f3e9fc9 7f547aa9 7f68ba6b 7f77e286 7f7c9a16 7f823ea5 7f98f08f 7fa8f18b 7fb8a2d2 7fcff3b5 7fd71209
    7ff86249 7ffbe901 7fff7cd4 80056ff0 801a8b87 8035a14e 80360a92 805273b1 805bda29 80614ff2 80657ec3
    806f123c 80709ce4 807910db 808d6089 80c3c004 80d3f529 80e4346a 80fa21ce 8102284e 8102f035 81067dad
    810a0301 812a639d 812e842a 817daa6b 819b981a 819d81c4 81b8fdb9 81bee9cb 81c4f255 8200dd26 820b7240
    821d3eba 821f6ab3 822d82ad 822f6899 82439165 825d7c6a 8291e48b 82922887 829519f4 829a8ae9 829ad1ab
    829fd4e2 82a7f6e1 82b4a363 82ef9e53 8309c1a2 8311c71f 8311c992 8315c8cc 831da981 83220ab5 8335427e
    8343a634 8382d88a 83954343 83d5a8a3 83d84c8e 84341659 8435f45b 8453d479 84a61c74 84a7486a 84c1d59f
    84c22f85 84cc7601 84d37cca 84e3ab0c 84f0326d 84f9279b 851a6e25 8538d8a1 8553404e 85588bda 85641c4b
    85966ada 85a0d697 85bb248d 85bbf502 85f8a6af 86078e38 861f1737 863c2ff0 86536136 8654d8d6 8662845a
    8673c514 8675862e 86796ff5 868099da 86882899 868f2b7d 86a32fab 86b70a5e 86c70611 86e39924 86e66d09
    8704c4f2 87301c98 8730400d 8761431e 8764b9bc 876ff85b 877dd656 878e028b 87bb5047 87ed27a8 87f0a02e
    8802d908 8816c5c1 881adc8b 886380b0 8876cd6b 8878d566 887b5628 88add3fc 88b5780a 88c848d4 88cf4729
    88d8446d 88f79622 88f85633 890a19ba 890e08bf 8914ef19 891edfc4 89258deb 8929d044 892e135e 8934488b
    8970f2f2 89750c48 89823744 898594fa 899f327f 89a5296f 89b70052 89c28114 89cadc1c 89da6468 89e43148
    8a018254 8a037a76 8a07372f 8a159712 8a37b76b 8a4da50f 8a5f49e8 8a6382f8 8a811549 8a96878f 8aaa9ec0
    8aea98f9 8afe7824 8b11cc2f 8b145121 8b2222d3 8b3b046d 8b3f262f 8b41b4a4 8b513646 8b5a1f6e 8b8549fd
    8ba12c37 8bae466b 8bca4b1c 8bcf9cf2 8bee6ab7 8c0ab16c 8c1809dc 8c264227 8c44fbc1 8c49c786 8c6dcad6
    8c7f6c8f 8c937a0a 8c96151d 8ca8541c 8cb2d369 8cc62c9e 8cdb21db 8ce3e49c 8cec9cb7 8cef100b 8d0a5349
    8d0ccee5 8d111b6f 8d173bf5 8d19c035 8d24aee0 8d40bbce 8d4827e7 8d49fee4 8d5a7503 8d6c0bca 8d6f274f
    8d704469 8d8376f7 8d9738a3 8d9f37c5 8db0f364 8db29ffa 8dbf84de 8dc7f888 8dcfeb7a 8ddb4987 8dddeadc
    8e087d81 8e18ec1a 8e5ce2a3 8e682fb8 8e8472ce 8e9fa80b 8ea3fae3 8eb4df82 8eb6eaf8 8ebb8ffc 8ec49b3d
    8ec87c78 8ec96c6c 8ec9fc15 8ecafd8e 8ef084b6 8ef58254 8ef7832f 8efbeb96 8efe6886 8effdcde 8f111342
    8f2203ec 8f42b2b6 8f66e659 8f768a10 8f8e5372 8f9bd0ad 8fba219d 8fbd6d5d 8fc4b2c4 8ffc8ddb 901dab35
    902afe63 90301eb7 90326418 903b43b6 903e4698 903f862e 9045d137 9073461a 90aa46ba 90b5d55b 90b7180d
    90b926a6 90bf97c3 90d3e6f9 90e4cc7e 90fda162 910552ee 910bcd4f 91183105 911f020d 912f139a 915b6fbd
    91620416 91f394b3 91f60b54 92082235 92143638 9238f569 925340dc 926ec9f9 928ada16 928afbfa 92916ee9
    9294c364 92cd272f 92efa0e2 92f7e290 92fb84d8 9318d6a1 93226df1 9338df59 933e7530 933e805c 934490da
    935a6b6d 935e45e9 937d5973 93dfaa94 940ee578 9413aa99 94200830 94271035 942983aa 942a46ff 94414aaa
    9448d48c 946c9d69 946ecdb4 94710a26 947129b4 9473371a 94768ba7 94819705 9489576c 949ae397 94ab8578
    94b2cf47 94c88128 94c903bb 94dd0293 94ed7b54 94fbea1a 950a932b 950b4449 950c44dd 951645c8 952a6b40
    9530d3f1 954a291c 95531c88 955faae6 95614c3b 95625abc 956917d5 95752f0e 9584286c 9597def4 959ea62e
    95a2730f 95ab44a2 95b56470 95b78fda 95bf264d 95cb04d9 95e7ecc2 95eba331 95f97623 9604657b 9624e763
    9629e23d 963210e8 9640e2b0 9677e03f 96a47baa 96b146dc 96df6b45 9730a230 97424d4a 9747589b 9750ade6
    9761cafe 977322a7 977ab9a7 977e6d46 97838180 9791811c 97a88e5a 97aff6d8 97b194af 97bcbcfb 97c6d3b3
    97d1f1a8 97d90366 97de0352 97ef80bd 97feeb7e 980737cc 98131207 981ab376 981ac48f 983e215a 98894ba0
    989658e5 98a56bee 98c16188 98d0d935 98e259c9 99257256 992eeae8 99396074 99695049 9980dcfc 9983ebba
    998b4a37 99a88ce5 99b49b0c 99b917ff 99c251ea 99c99ff1 99e1e1e1 99f78fa1 9a04585b 9a0917b7 9a0de948
    9a31dcca 9a345ea7 9a4274a5 9a4b23eb 9a59c5a1 9a790d3f 9a81919b 9a8623fe 9ab07489 9ab12f6a 9abecf25
    9ac1cb20 9ad199de 9ade4906 9aea7141 9af0cd02 9aff2914 9b144fa8 9b2073a7 9b4107f5 9b42b4a1 9b886d6e
    9b91b416 9ba253ec 9ba92243 9bb9c2c1 9bc76ddb 9bde0a11 9bfa942b 9bfe3022 9c1a053e 9c301fe0 9c3275c9
    9c385b34 9c44c39c 9c6c8ae5 9c893bc9 9c8d172e 9c991116 9ca0d0c3 9cb00f4b 9ccbcc4b 9ce3c2a2 9d03047e
    9d09160a 9d1a369c 9d24e091 9d4738ac 9d5dba32 9d5ecdc1 9d7a3914 9d99dfc3 9d9da8c0 9da0c4dd 9db8f62a
    9dced8a8 9dd71c45 9e033c06 9e3171dd 9e402169 9e4f465f 9e549db0 9e580b01 9e72b665 9e8947fc 9e8cbc12
    9e8cc774 9e8f7cd9 9e98b0eb 9ea0b5be 9eae19c7 9eb0737d 9eb68052 9ec1d757 9edb9398 9efefbf7 9f0c0162
    9f150c40 9f4f4cfa 9f580256 9f711432 9f85d3af 9fa8d2da 9fba465e 9fbbef95 9fcea25e 9fd82292 9fdd48c6
    9ff24f86 9ff75616 9fff3d15 a00aca8a a02699fd a028e487 a03bc7f3 a045b034 a045b4a5 a0472adb a04fd1af
    a059bc11 a063e58b a08bc79d a09dfb04 a0a9d0dd a0ae0363 a0c35d66 a0e0f35b a0ffc9c9 a1151bdd a11faf52
    a1250827 a12d0cb7 a14d17f0 a15bcdcd a16021ce a16cd385 a16cfa3c a17bf653 a1ad6a93 a1b89c97 a1c1e711
    a1d12b80 a21f5eaa a222001b a224baeb a22ebbe5 a2314353 a23305b9 a23eade7 a25c83c1 a25ca89d a281b4da
    a28d015d a2af026b a2b1663b a2dfbcbc a2ec47d5 a2efc887 a2f5542d a2f761ae a3032015 a32fc7fa a3304367
    a3534bcd a35a144e a35ebd41 a362a453 a3639971 a3661139 a36a16a3 a37682a5 a37af40a a3846ee1 a38a9529
    a3af42c6 a3c5ae36 a3dad1ee a3eff647 a3f608f0 a4044164 a4162198 a4307368 a43fbc52 a4457c9c a45d753d
    a45ff0c4 a4670286 a46e3007 a479df70 a47c24e4 a491b1d4 a4c951b4 a4cee608 a4d70610 a4d7092e a4d9638a
    a4e3130e a4e92516 a50df43e a5202f04 a5203ec6 a520bf62 a5261269 a52d2720 a53a6783 a53af4ab a53be708
    a545dba1 a54c074d a54d38ae a574c5cb a5879097 a59799cd a59ad57e a5c23a91 a5e0395f a5e73572 a5f351eb
    a5fdd8b1 a61b0a8a a620182b a63d197a a6619e21 a6701db9 a68851c9 a6a44ed0 a6b08214 a6b85d43 a6e1ad30
    a6e7abba a6e978fb a6ec2855 a70b8763 a7586388 a7601016 a7745ef3 a79f4c1e a7bddc0c a7c46a42 a7c51c6d
    a7c949f1 a7f2855b a7fef4de a7ff1cba a81c4576 a826380e a83c2db1 a84149a0 a84e0396 a85e591d a8666538
    a873c358 a8880f45 a898fe29 a8b9d6d1 a8bc21f1 a8ef2b7b a9071663 a9242904 a92e3e30 a94cfac9 a95f0bc3
    a972f863 a9770645 a9793227 a9837198 a9892b92 a994d420 a999c7a3 a99e82bf a9a528db a9db6757 a9e2ab39
    aa21fe84 aa603258 aaa33cee aab072db aabbfab3 aac0e0a5 aac8de7f aad5829d aaeda7e4 aafa6fad ab016bbd
    ab07c910 ab09903a ab0c056a ab1440d0 ab148268 ab188fe6 ab1ac985 ab2a1ff0 ab2db9c3 ab348ee1 ab468fd9
    ab4d2337 ab7215a0 ab7ab91b ab9f30fe abbaf503 abc6d523 ac388adb ac6dad82 ac9c3ab4 aca12e55 acb6eb9f
    acb9f162 accf798d acd0df07 acd53dd5 acf3c1a3 acfe7b35 ad0dfe3c ad27a845 ad287909 ad30196b ad31c00c
    ad37d279 ad794547 ad9597ee ad9e7c72 adace88f add187bb adda7821 addf271f ade72182 adfa0d2b ae022624
    ae037de1 ae0cd9a8 ae1a4e38 ae3286c6 ae3ce092 ae4869a7 ae590f4c ae6a86e4 ae6aa1e0 ae7e129d ae82f964
    ae8ebf42 aea3a514 aeac6b8b aebb98e6 aedc6c2f aedfc20f aef4920e aef8bfc9 aefc8945 af01e999 af031e3f
    af0ea7de af158dc4 af216a53 af3811b1 af3aab91 af4c57e3 af536a6a af5a92c3 af87529c af95c05a afca9f5b
    afd07a61 afd68cd2 afd81edc afe25a9c afe325bf afeb051d aff0923a aff4041d aff9e9bf b0016a4c b007b19b
    b02918a9 b030f086 b03d1f22 b0623e05 b065bf21 b0690cc5 b074c692 b0789ad5 b08aa579 b0989385 b0b3952d
    b0b4c61d b0c3bae8 b0d542d3 b0f741a2 b10136d0 b10369dd b145d77e b15db463 b16ebed1 b170bf6c b18322db
    b18418dd b1a81474 b1ac38b2 b1ace616 b1dda8db b1e0ceed b1e82623 b1f558cc b1ffe87c b21d29b9 b21db297
    b22e448f b258576c b267390a b270859d b299f0bd b2aa14bb b2dd7939 b2e587f6 b2eebab8 b2fd1697 b35f27ff
    b36c3f77 b3778fa1 b37b9b85 b381db85 b3844cab b38899e4 b3912897 b396633a b3a90d2a b3afd4dc b3b9165d
    b3c06bf9 b3c93299 b3cd1f4a b3d45704 b3d653fb b3dbab3d b3e3bc04 b3f334ad b4036406 b4060fe1 b418d559
    b444604d b44d726a b46b4765 b47ac435 b47d560f b488936e b4a18a56 b4a1be51 b4a6d117 b4a9b258 b4ae6790
    b4b1184b b4b6939c b4bb17b5 b4d20bbc b4e7974e b4f610b7 b51bf109 b52472a1 b532e447 b544af65 b5502c04
    b566e525 b593cd2c b59a9215 b5cc6e8d b5cfdb26 b5d674ab b5dfffa7 b5f615ef b6154596 b617d23c b6340208
    b670fa1b b698b8b3 b69983e7 b69b7ff9 b6b52d6f b6c9c7bc b6d20841 b6f6f4e9 b6fb682f b72991f7 b73168cd
    b74333ee b752de00 b768cb0e b773d957 b7854ab4 b78e183a b7a811ae b7bb4d79 b7d8e1c0 b7deb73b b7e0f1ca
    b7f5f890 b82116d0 b8221d3a b85dd4a1 b87194d8 b879d284 b8861df7 b88d9530 b88e334f b8972d14 b89a6a55
    b89f7f80 b8a2377b b8a2e521 b8e93f70 b939d06f b9527263 b960e935 b965a8bc b9793c28 b9962472 b99dfaea
    b9a61a6e b9a82a64 b9a92c51 b9affe65 b9d7b370 b9f3e3ee b9f94520 b9faa5f6 b9fd0cfd ba20a76c ba37c8cb
    ba68c16e ba87050f bab29fdc babf6cee bace05fe bad000a7 bad17305 bad40eda badbafc9 bae1319e bb073bff
    bb0f7637 bb1aaa44 bb329510 bb353312 bb45c2b4 bb4ec270 bb5230c0 bb803880 bbae53ef bbaeb508 bbc6a2aa
    bbcd3de9 bbce0d30 bbddec5b bbe4aa8f bbe8fcbf bbea5523 bbea781b bc5054ca bc582b95 bc588f24 bc64c8b8
    bc69d6cc bc6eb71f bc8c0757 bc8d0db4 bc940808 bca74919 bcb305dc bcb598a8 bcc9678b bcf3b781 bcfa957f
    bd062b46 bd2e7f6d bd31fc68 bd4025e2 bd40b032 bd6d9603 bd769c35 bd934cd6 bd9eddb9 bda282d8 bdc702f9
    bdcaf3ae be00242e be08b12b be1d74af be1f3f61 be20efd6 be21acfe be382820 be3b4ffa be3caea8 be4826a8
    be5d547f be67b31e be931015 bec52a6f bee724e9 befb77ad bf12d72c bf310770 bf3ecf3b bf4309c2 bf5c51d3
    bf6012e2 bf86a234 bf8a9def bf9b1522 bfb782b2 bfbff1fa bfd02aab bfe3d0f3 c017608b c028bda7 c03e532e
    c04120a2 c04dc69e c07c13a2 c07fc0ef c087354a c092f4bd c0b9f313 c0c4da9f c0d9f630 c0dcd70f c0e5d9d4
    c0ed714a c0fb78c0 c0fea578 c0fedc84 c10312a6 c11990e4 c123d135 c14c74c3 c1594a8a c17ac6df c17f7caf
    c19742ac c1b46c7b c1b5a02c c1c0f75d c1d91519 c1f9f260 c200fb6d c2076dc2 c212a7d0 c23ba994 c266da5a
    c26d1b5f c272e43b c28a6833 c2d4979e c2d87f88 c2faf9d3 c302efad c321ddf8 c3524b90 c3582a04 c361a69b
    c38591c5 c39120d3 c3a76a83 c3c02056 c3d449ee c3d91110 c3ede220 c3f735a8 c3f8cc0f c419916c c4725804
    c4750ed3 c4803fc2 c49184ba c49260ae c494cc24 c4b9c4cc c4c8e03b c4d7c640 c4d82014 c4e45be6 c4e9b537
    c4ea80bb c4f1d082 c505ce6a c507c818 c5119cb6 c5261870 c548b7c1 c54a3914 c55d5f51 c55edac0 c573b7ef
    c585d8c9 c587fef6 c594d59f c598d05d c5a76fd3 c5bc8529 c5e0ab0e c5e55e24 c5f6a93f c611d1cf c6166cfb
    c631204b c6519bf6 c652bd4b c65bf89c c6682910 c67d7c49 c6867fd6 c6918af3 c6981357 c6989257 c6a05663
    c6b595ba c6b7e20d c6bf5a43 c6d2a2b2 c6f144bf c700fd2d c70164a1 c702b111 c7090d25 c70aaa81 c7251dd7
    c737de65 c74017f7 c76dd968 c777e8ee c77eb9dd c79ae1cf c7aa05e7 c7ad2b63 c7c37f92 c7f14e8a c7fec543
    c834c5c2 c836b3bd c83c87a7 c858bc1b c876af54 c87c6ef5 c890bf0f c89408da c8c64301 c8ec0541 c900a396
    c90b3566 c94ee383 c95ee32d c967bbd5 c96c74bf c96d3d66 c96e03ad c97fe02e c99ade8c c99b23a2 c9bedbce
    c9f2647b c9fa1243 ca063422 ca0ab3e1 ca3c7477 ca414600 ca4437b1 ca7f96f8 ca7fa026 ca822383 ca85af15
    ca896848 ca8f5587 ca95bd6e caaab767 cabef7a7 cac16a41 cadc1bb9 caf898fe cb04e897 cb0a4262 cb0f819a
    cb24bbd7 cb4155b3 cb5eb6a5 cb609f1b cb686ffb cb72763c cb90d74a cbbab388 cbcaab80 cbdc9c80 cbdd4a62
    cbfd6e4c cc0c63e1 cc0f69f0 cc32e8a8 cc36e03e cc3ce06f cc589da1 cc61c66c cc811369 ccbc3387 ccceec97
    ccdb45f8 ccff5f1e cd072389 cd0fb5cd cd231c42 cd363ce6 cd5458fa cd5fcaf3 cd7c622f cd9edbf2 cda456c0
    cdaa58c3 cdaeaba9 cdc1ae9f cdcaa3d4 cddfb230 cde3ce5d cdfee731 ce1a99ce ce27b53e ce2db938 ce441a66
    ce5f441e ce5ff016 ce68d311 ce7dba5e ce84969b cec69ef8 cecb9874 cee35404 cf075f9d cf3d04a2 cf49ebb0
    cf565928 cf574c75 cf5a57b0 cf5aec1b cf6f7c0a cf70317b cf70d676 cf7a4c3a cf8b2d11 cf8d97da cfc7f5c0
    cfc87e1f cfe1a4d5 d0308273 d037df86 d03cce8f d03e6a2c d05b71db d05c9854 d063ef49 d079952a d08550d0
    d08b4521 d0974685 d0c1bf60 d1023a9c d1042102 d10cd989 d11afa50 d129744c d13276fd d13f89bf d14c3d4a
    d163b169 d16aa379 d1af47fb d1ba6721 d1ccd3fc d1ea4c0d d1ec7547 d1ff13cc d20341b4 d217e9ef d21f7203
    d2329414 d24010c3 d2410cfb d241f29a d2496f24 d27a795f d29e39d7 d29efa6e d2c2fdb5 d2e98b09 d2f2c8d3
    d2f8d5d4 d2ff8fd5 d301a58e d30575ea d30b450b d321d53d d321e047 d3262183 d32dc21f d3319d13 d361f05e
    d3674aa3 d375e45d d39afa45 d39f66dc d3c03ae4 d3d04d69 d3f150f9 d430ee6a d431e355 d44005aa d4429737
    d4572467 d469444e d47da61b d48a1836 d493fc38 d494a0db d4d5b782 d4f50e61 d4f8f089 d50c0311 d50cd5d6
    d50fbc5c d51ed62c d5366fd8 d5425291 d544e0ce d549b5a5 d55a8aa0 d55ca615 d5759623 d581b372 d588b4c2
    d58d0c32 d597b717 d5a9ed77 d5b2cf9f d5fd1086 d60684f9 d60c5f62 d61883d7 d61933a5 d639f471 d63d3cfe
    d668c5a9 d671b75c d6a01447 d6a2233f d6abfe06 d6c35ce4 d6c51e52 d6c94248 d6cdb028 d6eba914 d6ed54ec
    d700e27d d70888ee d70fca2e d71a0570 d72e99e0 d74c30b3 d75011f1 d7699b1d d76f1abe d7a4c7a0 d7b89428
    d7c64b29 d7efb191 d7f4429d d80d355c d82edd05 d83ee9e4 d840e64d d8446ea1 d8449ce1 d862c699 d866ab04
    d88d2e38 d89e790b d8ad30ce d8ae20e8 d8ce2194 d8eb9bed d8f485e3 d8fee677 d906617d d9102944 d9354a66
    d94cd3a5 d95ce900 d96339f4 d96677e3 d967e24f d968d364 d9749871 d9acdcf4 d9d4d3cc d9f67436 da009cd2
    da02c5f7 da0719b9 da0fe212 da29b15f da32234e da5319b4 da568985 da6e07c4 daa3d306 dac9befd dacfc7d3
    dad4762a dae9a576 daefa691 db006ba4 db05992b db0daa77 db1015dc db2f7d96 db328f89 db347227 db42a15e
    db480416 db5ae52c db62768b db81bea8 db98e5f2 dbb9966d dbd4f6e5 dbdfdbf9 dbe33ee9 dbedc6b5 dc14e876
    dc1fea32 dc615ac9 dc639172 dc6402dd dc698d30 dc6d126f dc758113 dc80f9ff dcd2219f dd0700f3 dd52721b
    dd6cdd48 dd8f5906 dd8fb171 ddb84c93 ddcefa36 dde18b0c dde64347 ddf771d9 de1715ab de378450 de379e50
    de38d24e de46e41d de4b5dc0 de5ad72a de621ffe de72ccf9 de748d0c de781620 deab29b1 deb28323 dec500be
    deef9455 defccc28 df017a85 df1d2c5b df226098 df3f8052 df4795c2 df54419b df571153 df6a6158 df71504f
    df7738a1 df90acf6 df9249d4 df99b266 df9fc10d dfa68e23 dfb023cf dfcb0dd3 dfcda94a dff57430 e009c7ed
    e025c634 e02df391 e0307f67 e05555aa e05ba171 e06abadf e06b7a10 e06f273f e072f2f7 e08d89cb e0915690
    e09d2abb e09e71f5 e09e7f7b e0ac78c3 e0bd06f8 e0e20cd6 e102db2f e10aef4c e1225640 e13a61a3 e1545acb
    e164dd3c e19b7466 e1adeabe e1b8b584 e1ba26d7 e1c6999c e1ca0a6e e1e73daf e1f6fda2 e1f7add1 e22d04d7
    e23d9bcd e242d5ea e251e4bc e25ad7e0 e2668fd6 e27cde9f e29530f9 e2b85c7b e2be79f4 e2d635fc e2e50917
    e2e746ec e2f4226c e30bdc27 e30fcc82 e3120682 e3213a44 e32fa3b9 e3353a3b e3526836 e36e6ad9 e3966914
    e3a330c3 e3bc0fd5 e3bfe70e e3c796a4 e3d625ab e3d91a6a e3d9bccb e402d3a6 e40bb516 e42d015d e431fea8
    e44f253c e477681b e484e827 e48fe546 e4ec022f e4fec965 e51f0916 e5272b7d e52b4960 e5444b6c e54f2216
    e551ccd5 e5604b85 e5793d29 e5930234 e597fa89 e5aac313 e5b1aa2e e5b730b1 e5ba35d3 e5c8d4c0 e5d428d7
    e629255b e62b8056 e63a18ef e6479263 e662315a e6640a71 e665e227 e66dc58a e689e03d e691851f e6aae5b6
    e6c53b7a e6d6f80e e6e62e39 e6ede6ba e717551b e72374c1 e72493ae e728227b e734a428 e737ba65 e7403ef2
    e740885f e74b23b5 e76181c3 e7673620 e767e949 e770af6e e772d855 e775123c e78314a6 e78aa534 e79c3674
    e7aadfc0 e7ad9a13 e7ba624c e7baed10 e7bb35a4 e7c098cb e7c4930b e7d795df e7e425f0 e7e8ed89 e7f2b813
    e805363e e81223a7 e812ba1e e812c377 e8165031 e81c8e42 e81dffc6 e84a61e3 e8515a34 e87c228c e8865c18
    e88c5060 e8947c63 e8c339bd e8de1f66 e8e16696 e8e1bfab e8edc66f e91dd87f e920dd27 e935f058 e951348b
    e97829c4 e989143b e99123b4 e9b56597 e9bcec5b e9f37748 ea0ae838 ea0f364f ea260fe4 ea3883b5 ea3a9414
    ea4c47fe ea605dbf ea6ed55a ea76e4f4 ea7f4821 ea8f085f ea905276 ea96789c eaa3aa8f eaa690d8 eaae6e0c
    eabde65a ead9962e eadbb8fe eaf3be03 eafb6aea eb141de7 eb2daa92 eb3c65f9 eb5016b4 eb5807b8 eb5fd435
    eb635f2d eb721c80 eb726f07 eb72e10d eb9ea862 ebad3fa4 ebb35d26 ebb3940c ebb72954 ebbb6345 ebbfc0fa
    ebc05c19 ebdd2d8c ebe193bb ebe443da ec0531b6 ec115fd8 ec417444 ec82f563 ec8ff681 ec998154 ec999518
    ecb1ec25 ecbda380 ecc4b784 ecf34d4d ed1f2549 ed2322ec ed26f2ec ed46a4ef ed4bb48f ed51fbeb ed52f83d
    ed65fa74 ed663c05 ed71cb3a ed746f7c ed7e7751 ed85ab6a edaab4dc edaffed3 edc127bc edd259c1 edf82bfe
    ee221f4a ee226ff2 ee4bd29c ee652e02 ee814f97 ee86189a ee920da5 ee94561b eeab3dd7 eeaf6125 eec14f7c
    eed8aa8a ef0020ee ef19fda2 ef230357 ef26458f ef287904 ef328b23 ef33f4ca ef4c0bc7 ef6c1372 ef98b535
    ef99ee68 efa8e875 efcac0e8 efcdb75c efd33762 efe3bdc2 eff9ce21 effd14b0 efff5d43 efffc704 f03f45dc
    f053066f f07a938a f08e8ce3 f08f886e f0bfa894 f0c6649a f0cfd5b4 f0ed4c5a f1018dc9 f101c021 f114ed86
    f14de2e3 f1500859 f1527a33 f15ac3fe f1687fcd f17edeaa f1877a38 f1a7e042 f1ab1bba f1ac5982 f1c6d3ad
    f1d54775 f1de2120 f1ebba13 f1ee09e1 f1eed0f4 f212c1c6 f21ee539 f223a2ac f2398403 f23b2fd6 f279758a
    f280c6b4 f29752fb f2a89399 f2a8d6fe f2af36a7 f2b9fc78 f2badc33 f2c9405a f2e3c7fe f2fbe3e2 f311106a
    f313b9b8 f314296b f33e6faa f3458c61 f358685d f35972da f36acdeb f36dc3e9 f3799d25 f384e1f3 f395a5b7
    f3e115d3 f3e82598 f413d940 f44ac101 f45963bd f4794ffb f47e79b6 f47ebc39 f4816560 f49bc719 f4a07283
    f4a76e38 f4c11be3 f4cb7ae6 f4d12ddb f4fc8ec9 f4fdfc62 f5082e81 f5157e5c f5216a68 f52ebf9f f5382d4f
    f550af41 f553e466 f55d7366 f586588b f59a95b3 f5b47c12 f5bc7fa9 f5d37239 f5d495ad f5f1975e f5ff4324
    f61bb553 f61eafd1 f6389246 f655cf4a f65fe4ca f66b7b88 f682e7b3 f690ddeb f69a6e92 f6c6512c f6ddc946
    f6ebf63f f6f8c8cb f705b132 f7161f9d f73f1d12 f757ac62 f7add631 f7c32c57 f7c65525 f7c86248 f7e0e0a4
    f7f2f2e7 f810f545 f823ecb2 f8535238 f8679ecc f88ff04b f8906968 f8a60c95 f8be218b f8c5338b f8c7681c
    f8cdb914 f8da99d7 f8de0893 f8f469b4 f90c6d38 f90e3908 f91b6b3f f923ba45 f9528f23 f957df16 f97443f0
    f97b72fa f97f5f09 f992f53c f9a327bf f9a3bf56 f9a3c706 f9ac9ab8 f9b0a740 f9c0c5a2 f9ccc061 f9d3e384
    f9e600da f9f5bee5 fa225190 fa26a2da fa2eb048 fa32a435 fa34acd6 fa4b97ca fa52377b fa5405b1 fa77deee
    fa7c136b fa8757ed fa8783f8 fa8accc3 faa46239 fab99221 fad355d6 fad8ae89 fadfd159 fae64ae2 fae97b15
    faf49999 fafa23bf fb0961e7 fb0a6d6e fb0fd3e6 fb1230fb fb2333e1 fb2df97f fb4644c9 fb4f7e14 fb4fcac9
    fb76b74a fb8d1f5f fba6b3df fbaf4c1f fbd20523 fbd5c8d3 fbd8e218 fbdb7826 fbf22a27 fbf98c69 fc0bef60
    fc0e6cc7 fc1a777b fc2bad99 fc6241ee fc6a1a95 fc774315 fc80cd43 fc8fee24 fc8ff1cc fc9de008 fcb866e7
    fcea5421 fceb7523 fcf2dcb2 fcfff10b fd1b5d6e fd2b05fa fd370d6a fd61523d fd9421db fdbb8dd1 fdc4d22b
    fdd0668f fdd1980a fdd761af fdd82791 fddd57fc fde0ea86 fdf81dae fe024e9a fe181650 fe20ad4b fe21537c
    fe42c76e fe505af8 fe5d4412 fe63a6f2 fe7522da fe7976dd fe9d653c feb88b7d fed34fb3 fed69e89 fee00426
    fef68df2 fefba964 feffb5f8 ff0854df ff1cb92b ff210b79 ff315b71 ff3891de ff52e999 ff5ef7c6 ff5fab04
    ff7e47f6 ff8fc49e ffc122bd ffca6159 ffff655c
