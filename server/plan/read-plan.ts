import { isJsonObject, decodeText, UserError } from '../contract';
import { parseExactJson } from './numbers';
import { parsePlan, type Plan } from './plan-json';
import { readPlanText } from './text/read-text';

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
  return text;
}

function tryJson(text: string): unknown {
  try {
    return parseExactJson(text);
  } catch {
    // The parser's own message quotes the file, which may hold secrets.
    return undefined;
  }
}

function refuseEventStream(): never {
  refuse('This is the event stream of `terraform plan -json`, which leaves out the values that change.');
}

/** Wrappers in CI put their own log lines and prefixes around Terraform's one line of JSON. */
function plansInLog(text: string): Plan[] {
  const lines = text.split('\n').flatMap((line) => {
    const start = line.slice(0, 300).search(/\{"(plan_)?format_version"/);
    // `setup-terraform` repeats its output in workflow commands.
    return start < 0 || /::(debug|set-output)/.test(line.slice(0, start)) ? [] : [line.slice(start)];
  });
  const documents = [...new Set(lines)].map(tryJson);
  if (documents.length > 0 && !documents.includes(undefined)) {
    const plans = documents.filter(isPlan);
    if (plans.length > 0) return plans.map(planFrom);
  }
  if (/^\{.*"@(level|message)"/m.test(text.slice(0, 4000))) refuseEventStream();
  const { plans, hasError } = readPlanText(text);
  if (plans.length > 0) return plans;
  if (/^\s*(\{|\[\s*[{["])/.test(text.slice(0, 100)) || lines.length > 0)
    refuse('This is not valid JSON. It may have been cut short or edited.');
  if (hasError) refuse('This holds an error and no plan. Mend the error first.');
  if (/^(resource|data|module|terraform|provider|variable) [{"]/m.test(text))
    refuse('This is Terraform configuration, not a plan.');
  refuse('This is neither plan JSON nor the text of a plan.');
}

/** The explainer recurses into values. Terraform's own are a few levels deep. */
function isTooDeep(value: unknown, room = 500): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

function hasKey(json: unknown, ...keys: string[]): boolean {
  return isJsonObject(json) && keys.some((key) => key in json);
}

function isPlan(json: unknown): boolean {
  return (
    hasKey(json, 'planned_values', 'resource_changes', 'plan_format_version') ||
    (hasKey(json, 'format_version') && hasKey(json, 'configuration', 'errored'))
  );
}

function planFrom(json: unknown): Plan {
  if (isTooDeep(json)) refuse('This JSON is nested too deeply to be a plan.');
  if (isPlan(json)) return parsePlan(json);
  const has = (...keys: string[]): boolean => hasKey(json, ...keys);
  if (has('@level', '@message')) refuseEventStream();
  if (has('encrypted_data'))
    refuse('This is an encrypted OpenTofu plan or state file.', 'tofu show -json <plan file> > plan.json');
  if (has('lineage', 'serial')) refuse('This is a state file, not a plan.');
  if (has('format_version') && (has('values') || Object.keys(json ?? {}).length === 1)) {
    refuse('This is state, not a plan: it is what `terraform show -json` prints when given no plan file.');
  }
  refuse('This is JSON, but not a Terraform plan.');
}

/** Reads the plans in a file as people save them, or says what the file is instead and how to make the right one. */
export function readPlans(bytes: Uint8Array): Plan[] {
  checkPlanSize(bytes.length);
  const text = planText(bytes);
  if (text.trim() === '') refuse('This file is empty.');
  const json = tryJson(text);
  return json === undefined ? plansInLog(text) : [planFrom(json)];
}

/** For JSON that comes straight from Terraform, where numbers may be too long for `JSON.parse`. */
export function parsePlanJson(json: string): Plan {
  return parsePlan(parseExactJson(json));
}
