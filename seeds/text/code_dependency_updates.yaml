code_libraries:
  - quillon
  - tzatlas
  - fernlog
  - httpwren
  - yamlet
  - retrykit
  - mockingjar
  - lintel-rules
  - csvane
  - cryptwell
  - docspindle
  - parsimmony
code_bump_body:
  - |-
    Updates <library> to <version>.

    Upstream notes:
    - <code_upstream_fix>
    - <code_upstream_change>

    Compatibility score <82..99>%. Comment "bumpbot ignore" to skip this release.
code_upstream_fix:
  - >-
    Fix <a crash|a hang|a memory leak|a wrong result> <on empty input|with very long lines|under concurrent
    use|after a failed call|with non-ASCII paths>
code_upstream_change:
  - >-
    <Faster start-up|Smaller package|Clearer error messages|Drop support for an old runtime|Deprecate
    the legacy options|Documentation updates|Signed release files|Fewer dependencies>
