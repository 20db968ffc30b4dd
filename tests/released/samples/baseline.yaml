format: 1
recorded:
  vendor:
    version: "1.2.3"
    machine: x86_64
    maker: AMD
    features: [avx, avx2, avx512_bf16, avx512_bitalg, avx512_vbmi2, avx512_vnni, avx512_vp2intersect, avx512_vpopcntdq,
      avx512bw, avx512cd, avx512dq, avx512f, avx512ifma, avx512vbmi, avx512vl, avx_vnni, f16c, fma, sse4_1, sse4_2]
    profile: conformant
    tier: full
    cases: [cases]
    targets: ["vendor/eager/npu:0", "vendor/graph/npu:0"]
    ops: [abs, add, ceil, concat, floor, multiply, neg, relu, scaled_square, split_sign, sum, where]
entries:
  # Written by hand, with every key. The rest is from `baseline update`.
  - pattern: "floor/*"
    status: error
    reason: The kernel is not finished.
  - id: abs-offset
    reason: The table is off by a half.
    class: accuracy
    link: https://bugs.example.org/412
    expires: 2999-01-01
    only: {version: ">=1.2,<2", device: "npu:*", machine: "*", without: [imaginary]}
    covers:
      - pattern: ["abs/{offset,other}/*"]
        targets: "vendor/{eager,graph}/*"
        except: [{pattern: "abs/other/*", targets: "vendor/graph/*"}]
        status: fail
        kind: wrong
        ceiling: 1e300
  - {pattern: "where/*", status: fail, grade: relaxed, intermittent: true, class: bug, reason: A race.}
  - {pattern: "add/*", status: crash, only: {features: [imaginary]}, class: documented, reason: On other CPUs.}

  - id: vendor-ceil-fallback
    reason: untriaged
    covers:
      - {pattern: ceil/elsewhere/float32/forward, targets: "vendor/{eager,graph}/npu:0", status: fallback}

  - id: vendor-unsupported-no
    reason: "The framework refuses these. For multiply/draws/bfloat16/forward: NotImplementedError: no bfloat16"
    class: unsupported
    covers:
      - {pattern: "{multiply,neg}/*/bfloat16/*", targets: "vendor/{eager,graph}/npu:0", status: unsupported}

  - id: vendor-unmapped-vendor-has-no-binding-for
    reason: "The adapter cannot run these. For round/unbound/float32/forward: vendor has no binding for round"
    class: unsupported
    covers:
      - {pattern: "round/*/*/*", targets: "vendor/{eager,graph}/npu:0", status: unmapped}

  - id: vendor-unsupported-no-kernel
    reason: "The framework refuses these. For sign/refused/float32/forward: LookupError: no kernel"
    class: unsupported
    covers:
      - {pattern: "sign/*/*/*", targets: "vendor/{eager,graph}/npu:0", status: unsupported}
