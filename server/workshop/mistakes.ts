import type { Finding, Mistake, Person, RootKind, Verdict } from '../contract';

/** The rest of a sentence, after "1 person" and after "7 people". */
type Predicate = [one: string, many: string];

export interface Failure {
  person: Person;
  task: string;
  verdict: Verdict;
}

const fates: Record<NonNullable<Finding['loss']>['fate'], Predicate> = {
  'would-be-replaced': ['would replace', 'would replace'],
  'would-be-destroyed': ['would destroy', 'would destroy'],
  'was-destroyed': ['has destroyed', 'have destroyed'],
  abandoned: ['has stopped managing', 'have stopped managing'],
};

// The explainer's own words for these hold addresses that each learner chose, which would split a group.
const reasons: Record<string, string | undefined> = {
  requested: 'a replacement was asked for',
  tainted: 'an object is tainted',
  triggered: '`replace_triggered_by` fired',
  deferred_read: 'a data source cannot be read until the apply',
  volatile_value: 'a value changes at every plan',
  address_changed: 'an address changed with no `moved` block',
  index_shift: 'the indexes shifted',
  removed: 'a block left the configuration',
  drift: 'something changed outside Terraform',
  import_mismatch: 'the code does not match what was imported',
} satisfies Partial<Record<RootKind, string>>;

function reasonOf({ cause, loss }: Finding): string | undefined {
  if (cause?.kind !== 'argument_changed') return cause && reasons[cause.kind];
  // The sentence has named the object already, and a learner may have renamed its block.
  const onItself = cause.address.split('.').includes(loss?.type ?? '');
  return onItself ? cause.title?.replace(/ on `[^`]+`$/, '') : cause.title;
}

/** One mistake for a verdict: the loss nearest to a root cause, or else the first rule that fails. */
function predicateOf({ outcome, rules }: Verdict): Predicate | undefined {
  if (outcome === 'fault') return ['met a grader fault', 'met a grader fault'];
  if (outcome === 'cannot-grade') {
    return ['has code that Terraform cannot read', 'have code that Terraform cannot read'];
  }
  const failed = rules.filter(({ status }) => status === 'failed');
  const rule = failed.find(({ findings }) => findings.some(({ loss }) => loss)) ?? failed[0];
  if (!rule) return undefined;
  const losses = rule.findings.filter(({ loss }) => loss);
  const finding = losses.find(({ cause, loss }) => cause?.address === loss?.object) ?? losses[0];
  if (rule.probe || !finding?.loss) {
    const what = `the ${rule.probe ? 'follow-up' : 'rule'} “${rule.title}”`;
    return [`fails ${what}`, `fail ${what}`];
  }
  const reason = reasonOf(finding);
  const rest = `\`${finding.loss.object}\`${reason ? `, because ${reason}` : ''}`;
  const [one, many] = fates[finding.loss.fate];
  return [`${one} ${rest}`, `${many} ${rest}`];
}

/** The commonest first. Someone who repeats a mistake counts once. */
export function groupMistakes(failures: Failure[]): Mistake[] {
  const groups = new Map<string, { task: string; predicate: Predicate; people: Map<string, Person> }>();
  for (const { person, task, verdict } of failures) {
    const predicate = predicateOf(verdict);
    if (!predicate) continue;
    const key = `${task} ${predicate[0]}`;
    const group = groups.get(key) ?? { task, predicate, people: new Map<string, Person>() };
    groups.set(key, group);
    group.people.set(person.id, { id: person.id, name: person.name });
  }
  return [...groups]
    .sort(([, a], [, b]) => b.people.size - a.people.size)
    .map(
      ([
        id,
        {
          task,
          predicate: [one, many],
          people,
        },
      ]) => ({
        id,
        task,
        sentence: people.size === 1 ? `1 person ${one}.` : `${people.size} people ${many}.`,
        people: [...people.values()],
      }),
    );
}
