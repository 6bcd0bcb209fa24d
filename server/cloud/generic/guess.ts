import type { Json, JsonObject } from '../../contract';
import { coerce } from '../coerce';
import type { Guess, OpenField } from '../definition';
import { Dice } from '../dice';
import type { Facts } from '../schema';
import { mapValues, text } from '../values';
import { ending, nameKeyOf, singular, type Field, type Forms, type Naming, type Subject } from './naming';
import { commonShapes, plausibleNumber } from './shapes';

/** Of the arguments that may be left to the cloud, those that it is sure to fill in. The rest stay empty. */
const alwaysChosen = ending(
  'name|id|region|zones?|location|project|ips?|ip_address|address|port|version|network|cidr_block|cidr_range',
);
const seldomChosen = /kms|snapshot|ipam|ipv6|pool|placement|host_id|customer|source|restore|carrier/;
const severalOf = ending('az|zone|zone_id|subnet|subnet_id|name_server');
/** Some types nest many levels of computed objects, and nothing reads that deep. */
const DEEPEST = 5;

/** Makes up an object's id and computed values: the same ones each time, in the shapes that code expects. */
export class Guesser {
  private readonly subject: Subject;
  private readonly nameKey: string | undefined;
  private readonly forms: Forms;

  constructor(
    { type, block }: Pick<Facts, 'type' | 'block'>,
    private readonly naming: Naming,
    values: JsonObject,
    context: Subject['context'],
    forms: Forms = {},
  ) {
    this.nameKey = nameKeyOf(type, block);
    this.forms = { ...naming.forms?.[type], ...forms };
    const name = text(values[this.nameKey ?? 'name']) || `terraform-${context.dice.hex('name', 12)}`;
    this.subject = { type, block, values, name, context };
  }

  id(): string {
    const { id: form } = this.forms;
    return text(this.subject.values.id) || (form ? this.expand(form) : this.naming.id(this.subject));
  }

  /** For an object that is being created. */
  readonly chosen: Guess = (field) => {
    const { key, optional } = field;
    const isFilled =
      key in this.forms ||
      key === this.nameKey ||
      this.subject.block.attributes[key]?.sketched ||
      (alwaysChosen.test(key) && !seldomChosen.test(key));
    return !optional || isFilled ? this.any(field) : undefined;
  };

  /** For one that stands in for a real object, of which nothing is known. */
  readonly any: Guess = (field) => this.valueOf(field, 0);

  private valueOf(field: OpenField, index: number): Json {
    const { key, path, type } = field;
    if (typeof type === 'string') {
      const form = this.forms[key];
      if (form !== undefined) return coerce(type, this.expand(form, field.siblings));
      if (type === 'string') return this.textOf(this.describe(field, index));
      if (type === 'dynamic') return { type: 'string', value: this.textOf(this.describe(field, index)) };
      return type === 'number' ? plausibleNumber(this.describe(field, index)) : coerce(type, false);
    }
    if (type[0] === 'object') {
      return mapValues(type[1], (inner, name) =>
        this.valueOf(
          { ...field, key: `${key}.${name}`, path: `${path}.${name}`, type: inner, siblings: {} },
          0,
        ),
      );
    }
    if (type[0] === 'map') {
      const entries = Object.entries(this.forms).filter(([name]) => name.startsWith(`${key}.`));
      return Object.fromEntries(
        entries.map(([name, form]) => [name.slice(key.length + 1), this.expand(form)]),
      );
    }
    if (key.split('.').length > DEEPEST) return [];
    const element = {
      ...field,
      type: type[1],
      key: type[1] === 'string' && !(key in this.forms) ? singular(key) : key,
    };
    return Array.from({ length: severalOf.test(element.key) ? 3 : 1 }, (_, place) =>
      this.valueOf({ ...element, path: `${path}.${place}` }, place),
    ).filter((value) => value !== '');
  }

  private describe({ key, path, siblings }: Omit<OpenField, 'type' | 'optional'>, index: number): Field {
    const dice = new Dice(this.subject.context.dice.hex(path, 16));
    // Inside an answer of the cloud's own API, names are in camel case.
    const words = key.replace(/(?<=[a-z\d])[A-Z]|(?<=[A-Z])[A-Z](?=[a-z])/g, '_$&').toLowerCase();
    return { ...this.subject, key: words, word: words.replace(/.*\./, ''), index, siblings, dice };
  }

  private textOf(field: Field): string {
    if (field.key === this.nameKey) return field.name;
    for (const [keys, make] of [...(this.naming.shapes ?? []), ...commonShapes]) {
      const made = keys.test(field.key) ? make(field) : undefined;
      if (made !== undefined) return made;
    }
    return '';
  }

  private expand(form: string, siblings: JsonObject = {}): string {
    const { values, context } = this.subject;
    return form.replace(/\{(#?\w+)\}/g, (_, term: string) => {
      if (term.startsWith('#')) return context.dice.hex(term, Number(term.slice(1)));
      if (term === 'uuid') return context.dice.uuid(term);
      if (term === 'id') return this.id();
      const known = text(siblings[term]) || text(values[term]) || this.naming.terms?.(this.subject)[term];
      const inner = this.forms[term];
      if (known) return known;
      return inner !== undefined
        ? this.expand(inner)
        : this.textOf(this.describe({ key: term, path: term, siblings }, 0));
    });
  }
}
