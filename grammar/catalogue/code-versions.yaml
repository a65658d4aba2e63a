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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) python; stack; technology; dependency; prerequisite;
      environment; built with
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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) (node|node.js); stack; technology; dependency; prerequisite;
      environment; built with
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
    about: version; runtime; language; framework; lts
    unless: $moving; cause; fail; failure
    near: >-
      (~use|~target|version|runtime|language|framework) (java|jdk); stack; technology; dependency; prerequisite;
      environment; built with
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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) .net; stack; technology; dependency; prerequisite; environment;
      built with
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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) react; stack; technology; dependency; prerequisite; environment;
      built with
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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) (next.js|nextjs); stack; technology; dependency; prerequisite;
      environment; built with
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
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) vue; stack; technology; dependency; prerequisite; environment;
      built with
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
      Svelte 5: {weak: svelte (5|v5), implied_by: =runes}
    about: version; runtime; language; framework; lts
    unless: $moving
    topic: svelte; sveltekit
    near: >-
      (~use|~target|version|runtime|language|framework) svelte; stack; technology; dependency; prerequisite;
      environment; built with
    examples:
      Svelte 5: ["Use Svelte 5."]
      none: ["Use Svelte 4 or later."]

  - id: version.tailwind
    title: Tailwind version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Tailwind 3:
        weak: (tailwind|tailwind css|tailwindcss) (3|v3)
        implied_by: tailwind.config; @ tailwind (base|utilities)
      Tailwind 4:
        weak: (tailwind|tailwind css|tailwindcss) (4|v4)
        implied_by: '@ theme; css first config|configuration'
    about: version; runtime; language; framework; lts
    unless: $moving
    near: >-
      (~use|~target|version|runtime|language|framework) (tailwind|tailwind css|tailwindcss); stack; technology;
      dependency; prerequisite; environment; built with
    examples:
      Tailwind 4: ["Use Tailwind 4."]
      none: ["Use Tailwind 3 or later."]

  - id: version.pydantic
    title: Pydantic version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Pydantic 1: {weak: pydantic (1|v1), implied_by: '@ (validator|root validator); orm mode; parse obj'}
      Pydantic 2:
        weak: pydantic (2|v2)
        implied_by: field validator; model validator; model dump; model validate; configdict
    about: version; runtime; language; framework; lts
    unless: $moving
    topic: pydantic; python; fastapi
    near: >-
      (~use|~target|version|runtime|language|framework) pydantic; stack; technology; dependency; prerequisite;
      environment; built with
    examples:
      Pydantic 2: ["Use Pydantic 2."]
      none: ["Use Pydantic 1 or later."]

  - id: version.angular
    title: Angular version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Angular 15: {weak: angular 15}
      Angular 16: {weak: angular 16}
      Angular 17: {weak: angular 17}
      Angular 18: {weak: angular 18}
      Angular 19: {weak: angular 19}
      Angular 20: {weak: angular 20}
      Angular 21: {weak: angular 21}
    near: (~use|~target|version|language|framework|standard) angular; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      Angular 21: ["Target Angular 21."]
      none: ["Use Angular 15 or later."]

  - id: version.laravel
    title: Laravel version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Laravel 9: {weak: laravel 9}
      Laravel 10: {weak: laravel 10}
      Laravel 11: {weak: laravel 11}
      Laravel 12: {weak: laravel 12}
    near: (~use|~target|version|language|framework|standard) laravel; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      Laravel 12: ["Target Laravel 12."]
      none: ["Use Laravel 9 or later."]

  - id: version.spring-boot
    title: Spring Boot version
    type: tool
    repository_wide: true
    soft: true
    choice:
      Spring Boot 2: {weak: spring boot 2}
      Spring Boot 3: {weak: spring boot 3}
      Spring Boot 4: {weak: spring boot 4}
    near: (~use|~target|version|language|framework|standard) spring boot; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      Spring Boot 4: ["Target Spring Boot 4."]
      none: ["Use Spring Boot 2 or later."]

  - id: version.csharp
    title: C# version
    type: tool
    repository_wide: true
    soft: true
    choice:
      C# 9: {weak: c# 9}
      C# 10: {weak: c# 10}
      C# 11: {weak: c# 11}
      C# 12: {weak: c# 12}
      C# 13: {weak: c# 13}
      C# 14: {weak: c# 14}
    near: (~use|~target|version|language|framework|standard) c#; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      C# 14: ["Target C# 14."]
      none: ["Use C# 9 or later."]

  - id: version.cpp
    title: C++ version
    type: tool
    repository_wide: true
    soft: true
    choice:
      C++ 11: {weak: c++ 11}
      C++ 14: {weak: c++ 14}
      C++ 17: {weak: c++ 17}
      C++ 20: {weak: c++ 20}
      C++ 23: {weak: c++ 23}
    near: (~use|~target|version|language|framework|standard) c++; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      C++ 23: ["Target C++ 23."]
      none: ["Use C++ 11 or later."]

  - id: version.php
    title: PHP version
    type: tool
    repository_wide: true
    soft: true
    choice:
      PHP 7.4: {weak: php 7.4}
      PHP 8.1: {weak: php 8.1}
      PHP 8.2: {weak: php 8.2}
      PHP 8.3: {weak: php 8.3}
      PHP 8.4: {weak: php 8.4}
    near: (~use|~target|version|language|framework|standard) php; stack; technology
    about: version; language; framework; standard
    unless: $moving
    examples:
      PHP 8.4: ["Target PHP 8.4."]
      none: ["Use PHP 7.4 or later."]
