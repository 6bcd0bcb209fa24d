import { decodeText, isJsonObject, UserError } from '../contract';
import { parsePlan, type Plan } from './plan-json';

export const MAX_PLAN_MEGABYTES = 200;

const MAKE_ONE = 'terraform plan -out=tfplan\n  terraform show -json tfplan > plan.json';

function refuse(what: string, commands = MAKE_ONE): never {
  throw new UserError(`${what} Make the right file with:\n  ${commands}`);
}

/** Call this before reading a file, so that a huge one is refused at once. */
export function checkPlanSize(bytes: number): void {
  if (bytes <= MAX_PLAN_MEGABYTES * 1024 * 1024) return;
  throw new UserError(`This file is too large: the limit for a plan is ${MAX_PLAN_MEGABYTES} MB.`);
}

function planText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0x50 && second === 0x4b) {
    refuse(
      'This is a binary plan file, which only Terraform can read.',
      'terraform show -json <this file> > plan.json',
    );
  }
  if (first === 0x1f && second === 0x8b)
    throw new UserError('This file is compressed with gzip. Unpack it first.');
  const { text, problem } = decodeText(bytes);
  if (problem) refuse(`This file ${problem.message}`);
  return text.trim();
}

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the file, which may hold secrets.
    return undefined;
  }
}

function refuseEventStream(): never {
  refuse('This is the event stream of `terraform plan -json`, which leaves out the values that change.');
}

/** Wrappers in CI put their own log lines around Terraform's one line of JSON. */
function planAmongLines(text: string): unknown {
  const lines = text.split('\n').filter((line) => line.startsWith('{"format_version"'));
  if (lines.length > 1)
    throw new UserError(`This file holds ${lines.length} JSON documents. Give one plan at a time.`);
  const json = tryJson(lines[0] ?? '');
  if (json !== undefined) return json;
  if (/^\{.*"@(level|message)"/m.test(text.slice(0, 4000))) refuseEventStream();
  if (/^[{[]/.test(text) || lines.length > 0)
    refuse('This is not valid JSON. It may have been cut short or edited.');
  if (
    /will perform the following|Plan:.{0,20} \d+ to |No changes\.|Refreshing state\.\.\.|Changes to Outputs|(will|must) be .{0,20}(replaced|created|destroyed|updated)/.test(
      text,
    )
  ) {
    refuse('This is the text of a plan, which leaves out what depends on what.');
  }
  if (/^(resource|data|module|terraform|provider|variable) [{"]/m.test(text))
    refuse('This is Terraform configuration, not a plan.');
  refuse('This is not plan JSON.');
}

/** The explainer recurses into values. Terraform's own are a few levels deep. */
function isTooDeep(value: unknown, room = 500): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Reads a plan as people save it, or says what the file is instead and how to make the right one. */
export function readPlan(bytes: Uint8Array): Plan {
  checkPlanSize(bytes.length);
  const text = planText(bytes);
  if (text === '') refuse('This file is empty.');
  const json = tryJson(text) ?? planAmongLines(text);
  if (isTooDeep(json)) refuse('This JSON is nested too deeply to be a plan.');
  const has = (...keys: string[]): boolean => isJsonObject(json) && keys.some((key) => key in json);
  if (has('planned_values', 'resource_changes') || (has('format_version') && has('configuration')))
    return parsePlan(json);
  if (has('@level', '@message')) refuseEventStream();
  if (has('encrypted_data'))
    refuse('This is an encrypted OpenTofu plan or state file.', 'tofu show -json <plan file> > plan.json');
  if (has('lineage', 'serial')) refuse('This is a state file, not a plan.');
  if (has('format_version') && (has('values') || Object.keys(json ?? {}).length === 1)) {
    refuse('This is state, not a plan: it is what `terraform show -json` prints when given no plan file.');
  }
  refuse('This is JSON, but not a Terraform plan.');
}
