# Rival tools and libraries for Go, Rust, the JVM, .NET, Ruby, PHP, mobile apps and C++.
words:
  lib: library; framework; tool; package; crate; gem
  test: test; unit; integration; suite; runner; spec

decisions:
  - id: go.router
    title: Go web framework
    type: tool
    repository_wide: true
    languages: [Go]
    choice:
      net/http: {weak: net/http; servemux; standard library (router|mux|http)}
      Gin: ^gin
      Echo: labstack; echo framework; (~use|with|:|,) ^echo (for|as|,|framework)
      Fiber: {weak: ^fiber}
      chi: {say: go chi, weak: chi}
      gorilla/mux: gorilla/mux; gorilla mux
    about: $lib; web; http; standard; go; mux
    unless: index; jsonb; postgres; postgresql; httptest; chi (square|squared); client
    topic: go; golang; gin; net/http
    near: router; route; framework; http server; only; api; http; handler
    examples:
      Gin: ["Go web framework: Gin"]
      none: ["Add a GIN index to the column."]

  - id: go.assertions
    title: Go test assertions
    type: tool
    repository_wide: true
    languages: [Go]
    choice:
      testify: {say: testify, implied_by: (assert|require) . (noerror|equal|nil)}
      standard library:
        say: (~avoid|no) (assertion|third party (test|assertion)) (library|framework)
        weak: (standard|stdlib|built in) (library)? =testing package?; (standard library|stdlib) (only|for test)
      Ginkgo: ginkgo; gomega
    about: $lib; $test; assertion; assert
    near: go; package; test
    topic: go; golang; testify; ginkgo
    examples:
      not testify: ["Never use testify."]
      testify: ["Use testify for assertions."]
      standard library: ["Go >> Avoid assertion libraries."]

  - id: go.logger
    title: Go logging library
    type: tool
    repository_wide: true
    languages: [Go]
    choice:
      slog: slog; log/slog
      zap: {weak: zap}
      zerolog: zerolog
      logrus: logrus
    near: log; logger
    about: $lib; structure; standard
    examples:
      slog: ["Log with `log/slog`."]

  - id: go.database
    title: Go database library
    type: tool
    repository_wide: true
    soft: true
    languages: [Go]
    choice:
      GORM: gorm
      sqlc: sqlc
      sqlx: {weak: sqlx}
      ent: entgo
      database/sql: database / sql
      pgx: pgx
    near: go; gorm; sqlc
    about: $lib; database; query; orm; access; sql
    examples:
      sqlc: ["Use sqlc, not GORM."]

  - id: rust.error-crate
    title: Rust error crate
    type: tool
    soft: true
    languages: [Rust]
    choice:
      anyhow: anyhow
      thiserror: thiserror
      eyre: eyre
      snafu: snafu
    about: $lib; error; type; handle; rust; custom; enum
    examples:
      thiserror: ["Use thiserror for errors."]

  - id: rust.runtime
    title: Rust async runtime
    type: tool
    repository_wide: true
    choice:
      Tokio: tokio
      async-std: async std
      smol: '&smol'
    about: $lib; async; runtime; task
    examples:
      Tokio: ["Use Tokio as the async runtime."]

  - id: rust.web-framework
    title: Rust web framework
    type: tool
    repository_wide: true
    languages: [Rust]
    choice:
      Axum: axum
      Actix: actix
      Rocket: {weak: ^rocket}
      Warp: {weak: ^warp}
    near: web framework; axum; actix
    about: $lib; web; http; server; api
    examples:
      Axum: ["Use Axum for the HTTP server."]

  - id: java.build-tool
    title: JVM build tool
    type: tool
    repository_wide: true
    choice:
      Maven: {say: maven; mvn; mvnw, implied_by: pom.xml}
      Gradle: {say: gradle; gradlew, implied_by: build.gradle; settings.gradle; libs.versions.toml}
    about: $lib; build; dependency; manage; management; file; wrapper
    unless: >-
      insert; your (maven|gradle) project; look for; check; maven / gradle; structure; for (maven|gradle); depending;
      maven (central|repository|coordinate|publish|local); detect
    topic: build; java; kotlin; gradle; mvn; dependency; spring; pom.xml; use maven
    examples:
      Maven: ["Build with Maven."]
      none: ["Publish to Maven Central."]

  - id: java.framework
    title: JVM application framework
    type: tool
    repository_wide: true
    choice:
      Spring Boot:
        say: spring boot
        implied_by: >-
          @ (springbootapplication|restcontroller|springboottest|configurationproperties|controlleradvice|webmvctest);
          spring (data|security|mvc)
      Quarkus: {say: quarkus, implied_by: '@ (quarkustest|applicationscoped|configproperty); panache'}
      Micronaut: micronaut
      Ktor: ktor server
    about: $lib; application; backend; service; build
    unless: if
    examples:
      Quarkus: ["Framework: Quarkus"]

  - id: java.test-framework
    title: JVM test framework
    type: tool
    repository_wide: true
    choice:
      JUnit 5:
        say: junit 5; junit5; junit jupiter
        implied_by: '@ (beforeeach|aftereach|parameterizedtest|extendwith|displayname|nested)'
      JUnit 4: {say: junit 4; junit4, implied_by: '@ (runwith|rule|beforeclass)'}
      TestNG: {say: testng, implied_by: '@ (dataprovider|beforemethod)'}
      Spock: spock
      Kotest: kotest
    about: $lib; $test
    topic: test; junit; java; kotlin
    examples:
      JUnit 5: ["Write tests with JUnit 5."]

  - id: java.mock-library
    title: JVM mocking library
    type: tool
    choice:
      Mockito: mockito
      MockK: mockk
      EasyMock: easymock
    about: $lib; $test; mock; dependency
    examples:
      MockK: ["Use MockK for mocks."]

  - id: java.assertions
    title: JVM assertion library
    type: tool
    soft: true
    choice:
      AssertJ: assertj
      Hamcrest: hamcrest
    about: $lib; $test; assertion; fluent; matcher
    examples:
      AssertJ: ["Use AssertJ for assertions."]

  - id: java.migrations
    title: JVM migration tool
    type: tool
    repository_wide: true
    choice:
      Flyway: flyway
      Liquibase: liquibase
    about: $lib; database; schema; migration; manage
    examples:
      Flyway: ["Use Flyway for migrations."]

  - id: java.config-format
    title: Format of Spring configuration
    type: format
    soft: true
    choice:
      YAML: application . (yml|yaml)
      properties: application.properties
    about: configuration; config; file; externalize; setting; yaml; prefer; format
    examples:
      YAML: ["Use `application.yml` for configuration."]
      none: ["Read the application logs."]

  - id: java.mapper
    title: Object mapping in Java
    type: tool
    choice:
      MapStruct: mapstruct
      ModelMapper: modelmapper
      by hand: (manual|hand written) (mapper|=mapping)
    about: map; dto; entity; object; conversion; library
    topic: java; spring; mapstruct; modelmapper; kotlin
    examples:
      MapStruct: ["Map DTOs with MapStruct."]
      none: ["Java >> Use a hash map."]

  - id: java.http-client
    title: HTTP client in Spring
    type: tool
    soft: true
    choice:
      RestTemplate: resttemplate
      WebClient: webclient
      RestClient: restclient
      Feign: feign; openfeign
    about: http; client; call; request; api; external; rest
    topic: java; spring; resttemplate; kotlin
    examples:
      not RestTemplate: ["Do not use RestTemplate."]
      none: ["Java >> Set a client timeout."]

  - id: java.lombok
    title: Lombok
    type: tool
    act:
      do:
        say: lombok; @ (data|getter|setter|builder|requiredargsconstructor|allargsconstructor)
        implied_by: '@ (slf4j|noargsconstructor)'
    about: $lib; boilerplate; annotation; reduce; getter; setter; annotate; entity; class; constructor; dto; model
    topic: java; lombok; spring; getter; @ data; entity
    examples:
      forbidden: ["No Lombok."]
      required: ["Use Lombok to reduce boilerplate."]

  - id: kotlin.injection
    title: Android dependency injection
    type: tool
    repository_wide: true
    languages: [Kotlin, Java]
    choice:
      Hilt or Dagger: {say: hilt; ^dagger, implied_by: '@ (hiltviewmodel|androidentrypoint|hiltandroidapp)'}
      Koin: {say: koin, implied_by: koinviewmodel}
    about: $lib; dependency; injection; di
    topic: android; kotlin; injection; di; koin
    examples:
      Koin: ["Use Koin for dependency injection."]

  - id: android.ui
    title: Android UI toolkit
    type: tool
    languages: [Kotlin, Java]
    choice:
      Compose: {say: jetpack compose, implied_by: '@ composable; =composables; lazycolumn'}
      XML layouts:
        say: xml (layout|view)
        implied_by: viewbinding; view binding; findviewbyid; recyclerview; xml and fragment
    about: $lib; ui; screen; build
    topic: android; kotlin; jetpack; xml layout
    examples:
      Compose: ["Build screens with Jetpack Compose."]

  - id: android.state
    title: Observable state on Android
    type: tool
    choice:
      Flow: stateflow; kotlin flow
      LiveData: livedata
      RxJava: rxjava
    about: state; ui; viewmodel; expose; reactive; stream
    examples:
      not LiveData: ["Use StateFlow instead of LiveData."]

  - id: swift.ui
    title: Apple UI toolkit
    type: tool
    soft: true
    choice:
      SwiftUI: (~use|~prefer|in|with) swiftui; swiftui (first|only|for|over)
      UIKit: uikit
    about: $lib; ui; view; screen; build; interface
    examples:
      SwiftUI: ["Build views in SwiftUI."]

  - id: swift.tests
    title: Swift test framework
    type: tool
    languages: [Swift]
    choice:
      Swift Testing: {say: ^swift ^testing, implied_by: '# (expect|require); @ suite'}
      XCTest: {say: xctest, implied_by: xctestcase; xctassert; xctassertequal}
    about: $lib; $test
    unless: ui test; xcuitest
    examples:
      XCTest: ["Use XCTest for unit tests."]

  - id: swift.packages
    title: Swift package manager
    type: tool
    repository_wide: true
    choice:
      Swift Package Manager: {say: swift package manager; swiftpm, weak: spm}
      CocoaPods: cocoapods
      Carthage: carthage
    near: dependency; cocoapods
    about: $lib; manage; management
    examples:
      not CocoaPods: ["Never use CocoaPods."]

  - id: swift.observation
    title: Observable models in Swift
    type: tool
    languages: [Swift]
    choice:
      Observable macro: '@ observable'
      ObservableObject: observableobject; @ (published|stateobject|observedobject)
    about: macro; model; view; state; class
    examples:
      Observable macro: ["Use `@Observable` for view models."]

  - id: swift.async
    title: Asynchronous code in Swift
    type: format
    soft: true
    languages: [Swift]
    choice:
      async/await: async (/|and)? await; swift concurrency; structured concurrency
      Combine: combine (framework|publisher); (~use|with|$versus) ^combine
      completion handlers: completion (handler|block); gcd; grand central dispatch
    about: asynchronous; async; operation; code; network; reactive; concurrency; call
    topic: swift; ios; swiftui
    examples:
      Combine: ["Swift >> Use Combine for asynchronous code."]
      none: ["Swift >> Combine the two views."]

  - id: swift.persistence
    title: Persistence on Apple platforms
    type: tool
    repository_wide: true
    languages: [Swift]
    choice:
      SwiftData: swiftdata
      Core Data: ^core ^data; coredata
    about: $lib; persistence; storage; local; data; model
    examples:
      SwiftData: ["Use SwiftData for persistence."]

  - id: flutter.state
    title: Flutter state management
    type: tool
    repository_wide: true
    languages: [Dart]
    choice:
      Riverpod:
        say: riverpod
        implied_by: >-
          consumerwidget; ref . (watch|read|invalidate); asyncnotifierprovider; notifierprovider; hookconsumerwidget;
          asyncvalue
      Bloc: {say: bloc; cubit, implied_by: blocbuilder; blocprovider; bloclistener; blocconsumer; blocobserver}
      GetX: {say: getx state, weak: getx, implied_by: getxcontroller; obx}
      Provider: {weak: ^provider, implied_by: changenotifierprovider}
    near: state management; riverpod; bloc
    about: $lib; state; manage; management
    unless: context; react; redux; zustand
    topic: flutter; dart; state; riverpod
    examples:
      Riverpod: ["Manage state with Riverpod.", "Flutter >> Extend `ConsumerWidget`."]

  - id: flutter.router
    title: Flutter router
    type: tool
    repository_wide: true
    languages: [Dart]
    choice:
      go_router: gorouter; &go router
      auto_route: autoroute; &auto route
    about: $lib; navigation; route
    examples:
      go_router: ["Use GoRouter for navigation."]

  - id: flutter.models
    title: Data classes in Flutter
    type: tool
    soft: true
    languages: [Dart]
    choice:
      Freezed: =freezed
      Equatable: equatable
      built_value: '&built value'
    about: state; class; model; immutable; data; equality; value; union; package
    examples:
      Freezed: ["Use Freezed for immutable models."]
      none: ["Keep models immutable."]

  - id: dotnet.test-framework
    title: .NET test framework
    type: tool
    repository_wide: true
    choice:
      xUnit:
        say: xunit
        implied_by: >-
          \[ (fact|theory|inlinedata) \]; \[ memberdata \]; iclassfixture; icollectionfixture; itestoutputhelper;
          iasynclifetime; assert.equal
      NUnit:
        say: nunit
        implied_by: >-
          \[ testfixture \]; \[ (setup|teardown|onetimesetup|onetimeteardown|testcase|testcasesource) \];
          is . (equalto|sameas)
      MSTest:
        say: mstest
        implied_by: >-
          \[ (testmethod|testclass) \];
          \[ (testinitialize|testcleanup|classinitialize|classcleanup|datarow|dynamicdata|datatestmethod) \]
      TUnit:
        say: tunit
        implied_by: \[ (arguments|methoddata|methoddatasource) \]; \[ (before|after) \( (test|class)
    about: $lib; $test
    unless: migrate; migration; convert; xml; equivalent to; unlike; replace
    examples:
      xUnit: ["Write tests with xUnit."]
      NUnit: ["Put shared arrangement in `[SetUp]`."]
      MSTest: ["Supply cases with `[DataRow]`."]

  - id: dotnet.mock-library
    title: .NET mocking library
    type: tool
    repository_wide: true
    choice:
      Moq: moq
      NSubstitute: nsubstitute
      FakeItEasy: fakeiteasy
    about: $lib; $test; mock; dependency
    examples:
      not Moq: ["Use NSubstitute, not Moq."]

  - id: dotnet.assertions
    title: .NET assertion library
    type: tool
    repository_wide: true
    choice:
      FluentAssertions: fluentassertions
      Shouldly: shouldly
    about: $lib; $test; assertion
    examples:
      Shouldly: ["Use Shouldly for assertions."]

  - id: dotnet.json
    title: .NET JSON library
    type: tool
    repository_wide: true
    choice:
      System.Text.Json: system.text.json
      Newtonsoft.Json: newtonsoft; newtonsoft.json; json.net
    about: $lib; json; serialization; serialize
    examples:
      not Newtonsoft.Json: ["Never use Newtonsoft.Json."]

  - id: dotnet.validation
    title: Validation in .NET
    type: tool
    soft: true
    languages: [C#]
    choice:
      FluentValidation: fluentvalidation; fluent validation
      data annotations: data annotation; dataannotations
    about: validation; validate; model; input; request; attribute; library
    unless: entity; fluent api; configuration
    examples:
      FluentValidation: ["Validate requests with FluentValidation."]
      none: ["Validate every request."]

  - id: dotnet.data-access
    title: .NET data access
    type: tool
    soft: true
    choice:
      Entity Framework: {say: 'entity framework core?; ef core', implied_by: dbcontext; asnotracking}
      Dapper: dapper
    about: $lib; data; database; access; query; orm; operation
    examples:
      Dapper: ["Use Dapper for data access."]

  - id: dotnet.automapper
    title: AutoMapper
    type: tool
    act:
      do: automapper
      dont: (manual|explicit|hand written) (mapper|=mapping); ~map (object|dto|entity)? (manually|by hand)
    about: $lib; map; object; dto
    topic: automapper; c#; .net; dotnet; csharp
    examples:
      forbidden: ["Don't use AutoMapper."]

  - id: dotnet.mediatr
    title: MediatR
    type: tool
    act:
      do: mediatr
    about: $lib; cqrs; command; query; handler
    examples:
      required: ["Use MediatR for commands and queries."]

  - id: ruby.test-framework
    title: Ruby test framework
    type: tool
    repository_wide: true
    choice:
      RSpec: {say: rspec, implied_by: spec helper; rails helper; shared example; described class}
      Minitest: {say: minitest, implied_by: 'activesupport :: testcase; test helper.rb'}
    about: $lib; $test
    topic: ruby; rails; rspec; minitest
    examples:
      Minitest: ["Write tests with Minitest."]

  - id: ruby.jobs
    title: Ruby job queue
    type: tool
    repository_wide: true
    choice:
      Sidekiq: sidekiq
      Solid Queue: ^solid ^queue; solidqueue
      Resque: resque
      GoodJob: goodjob; &good job
    about: $lib; background; job; queue; worker
    examples:
      Sidekiq: ["Use Sidekiq for background jobs."]

  - id: php.test-framework
    title: PHP test framework
    type: tool
    repository_wide: true
    languages: [PHP]
    choice:
      PHPUnit: phpunit
      Pest: ^pest
    about: $lib; $test; feature
    topic: php; laravel; phpunit; test
    examples:
      Pest: ["Write tests with Pest."]

  - id: php.framework
    title: PHP framework
    type: tool
    repository_wide: true
    choice:
      Laravel: {weak: laravel}
      Symfony: {weak: symfony}
    near: framework
    about: $lib; php; web; backend
    examples:
      Symfony: ["Framework: Symfony"]

  - id: laravel.frontend
    title: Front end of a Laravel app
    type: tool
    soft: true
    choice:
      Livewire: livewire
      Inertia: {say: inertia.js; inertiajs, weak: ^inertia}
    near: laravel; vue; react; frontend; page
    about: frontend; component; dynamic; ui; page; interactive; vue; react; alpine.js; real time
    examples:
      Livewire: ["Use Livewire for dynamic components."]
      none: ["Add inertia to scrolling."]

  - id: php.analyser
    title: PHP static analyser
    type: tool
    repository_wide: true
    choice:
      PHPStan: phpstan; larastan
      Psalm: ^psalm
    about: $lib; static; analysis; level
    topic: php; phpstan; static analysis
    examples:
      PHPStan: ["Use PHPStan for static analysis."]

  - id: cpp.build-tool
    title: C and C++ build system
    type: tool
    repository_wide: true
    languages: [C, C++]
    choice:
      CMake: cmake
      Meson: ^meson
      Bazel: bazel
    about: $lib; build; system
    unless: similar; alternative
    examples:
      CMake: ["Build with CMake."]

  - id: cpp.test-framework
    title: C++ test framework
    type: tool
    repository_wide: true
    languages: [C, C++]
    choice:
      GoogleTest: gtest; googletest; ^google ^test
      Catch2: catch2
    about: $lib; $test
    examples:
      Catch2: ["Use Catch2 for unit tests."]

  - id: solidity.toolchain
    title: Solidity toolchain
    type: tool
    repository_wide: true
    languages: [Solidity]
    choice:
      Foundry: {weak: ^foundry; forge test}
      Hardhat: hardhat
      Truffle: {weak: ^truffle}
    near: solidity; contract; hardhat
    about: $lib; $test; smart; build; deploy
    unless: azure; microsoft
    examples:
      Hardhat: ["Test contracts with Hardhat."]
