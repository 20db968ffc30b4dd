// Reads what render/payload.py and render/detail.py pack.

const UNASKED = "no autodiff"; // in place of a status; no filter selects it
const NOT_EXECUTED = ["unsupported", "unmapped", UNASKED];

async function unpack(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let position = 0; position < text.length; position++) bytes[position] = text.charCodeAt(position);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).json();
}

function readOutcome([status, kind, standing, failsGate]) {
  const executed = !NOT_EXECUTED.includes(status);
  const failed = executed && status !== "pass" && status !== "survived";
  return { status, kind, standing, failsGate, executed, failed, asked: status !== UNASKED, label: (status === "fail" && kind) || status };
}

function readIndex(index) {
  let start = 0;
  const ops = index.ops.map(([family, name, count], position) =>
    ({ family, name, position, start, checks: range(count).map((at) => start + at), end: (start += count) }));
  const targets = index.targets.map((name, column) => {
    const [backend, mode, ...device] = name.split("/");
    return { name, column, backend, mode, device: device.join("/") };
  });
  const parts = index.checks.map((id) => id.split("/"));
  return {
    ...index,
    ops,
    targets,
    dtypes: parts.map((part) => part[2]),
    checkKinds: parts.map((part) => part[3]),
    outcomes: index.outcomes.map((outcome) => outcome && readOutcome(outcome)),
    findings: index.findings.map(([symptom, likely, reason, cells], at) => ({ symptom, likely, reason, cells, position: String(at) })),
  };
}

const data = readIndex(await unpack("index"));
const cellOf = (check, target) => check * data.targets.length + target.column;
const outcomeOf = (check, target) => data.outcomes[data.cells[cellOf(check, target)]];
const opOf = (check) => data.ops.find((op) => check < op.end);
const checkAt = (cell) => Math.floor(cell / data.targets.length);
const targetAt = (cell) => data.targets[cell % data.targets.length];
const unpackOnce = (id) => (data[`unpacked ${id}`] ??= unpack(id));

// What each target that has a record of this check answered.
async function answersTo(check) {
  const op = opOf(check);
  const detail = await unpackOnce(`detail-${op.position}`);
  return data.targets.filter((target) => outcomeOf(check, target)).map((target) => {
    const cell = cellOf(check - op.start, target);
    const [message, log, note, grade, route, bad, judged, kernels, computedIn, conventions, cause, run, graph, blame, special] =
      detail.facts[detail.fact[cell]];
    return {
      target, message, log, note, grade, route, bad, judged, kernels, computedIn, conventions, graph, blame, special,
      outcome: outcomeOf(check, target),
      bits: data.bits[cellOf(check, target)],
      error: detail.error[cell],
      ulp: detail.ulp[cell],
      cause: Object.hasOwn(data.causes[run], cause) && data.causes[run][cause],
      commands: data.commands[target.column][run],
      worst: (detail.worst[cell] ?? []).map(readElement),
      leftOut: detail.evidence[cell] < 0,
      evidence: detail.evidence[cell] > 0 && readEvidence(detail.pool, detail.evidence[cell]),
    };
  });
}

const readElement = ([output, index, inputs, expected, got, allowance]) => ({ output, index, inputs, expected, got, allowance });

function readEvidence(pool, position) {
  const [given, outputs] = pool[position];
  const [sample, attrs, inputs] = pool[given];
  return {
    given, sample, attrs,
    inputs: inputs.map(([name, dtype, shape, values]) => ({ name, dtype, shape, values: pool[values] })),
    outputs: outputs.map(([name, dtype, shape, expected, got, bad, heat]) =>
      ({ name, dtype, shape, bad, expected: pool[expected], got: pool[got], heat: pool[heat] })),
  };
}
