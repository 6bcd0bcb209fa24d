import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { temporaryFolder } from '../../engine/testing/workspaces';
import { loadQuestions, optionOrder } from '.';
import { authorFolder, option, written } from './testing/author-folder';

const load = (...questions) => loadQuestions([authorFolder({ 'a.yaml': questions })]);
const plan = { run: 'terraform plan' };

describe('loadQuestions', () => {
  it('tells the kinds apart by their options', () => {
    const { questions } = load(
      written('a', { options: [option(true, false), option(false, true)] }),
      written('b'),
      written('c', { options: [option('x', true), option('y', true), option('z', false)] }),
    );
    expect(questions.map(({ kind }) => kind)).toEqual(['boolean', 'single', 'multiple']);
    expect(questions[0].options.map(({ text }) => text)).toEqual(['True', 'False']);
    expect(questions.map(({ proof }) => proof)).toEqual([undefined, undefined, undefined]);
  });

  it('reads every folder and subfolder, and needs no questions folder', () => {
    const first = authorFolder({ 'a.yaml': [written('a')], 'notes.md': 'not a question' });
    const second = authorFolder({ 'team/b.yml': [written('b')] });
    const { questions, problems } = loadQuestions([first, temporaryFolder(), second]);
    expect(questions.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(problems).toEqual([]);
  });

  it('reads a file whatever the case of its ending', () => {
    const folder = authorFolder({ 'A.YAML': [written('a')], 'b.Yml': [written('b')] });
    expect(loadQuestions([folder]).questions.map(({ id }) => id)).toEqual(['a', 'b']);
  });

  it('reads UTF-16 and any line ending, and names the line that is in Latin-1', () => {
    const folder = authorFolder({ 'a.yaml': [written('a', { prompt: 'Café?' })] });
    const file = `${folder}/questions/a.yaml`;
    const text = readFileSync(file, 'utf8');
    const marked = () => Buffer.from(`\uFEFF${text}`, 'utf16le');
    for (const bytes of [marked(), marked().swap16(), text.replaceAll('\n', '\r')]) {
      writeFileSync(file, bytes);
      expect(loadQuestions([folder]).questions).toMatchObject([{ prompt: 'Café?' }]);
    }
    writeFileSync(file, text, 'latin1');
    expect(loadQuestions([folder]).problems).toMatchObject([
      { line: 5, message: expect.stringContaining('Latin-1'), fix: 'Save it as UTF-8.' },
    ]);
  });

  it('shows the scene that the proof plays, less what is hidden', () => {
    const write = { write: 'main.tf', text: 'locals {\n  a = 1\n}\n' };
    const apply = { run: 'terraform apply' };
    const edit = { edit: 'main.tf', from: '1', to: '2' };
    const [question] = load(
      written('a', { scene: ['Before.', write, { hidden: [apply] }, edit, plan], when: { exit: 0 } }),
    ).questions;
    expect(question.prompt.split('\n\n')).toEqual([
      'Before.',
      '`main.tf`',
      '```hcl\nlocals {\n  a = 1\n}\n```',
      'You edit `main.tf`:',
      '```diff\n-  a = 1\n+  a = 2\n```',
      'You run:',
      '```sh\nterraform plan\n```',
      'Which?',
    ]);
    expect(question.proof.setup).toEqual([write, apply, edit]);
    expect(question.proof.claims[0].steps).toEqual([plan]);
  });

  it('keeps backticks in a file inside its fence', () => {
    const [question] = load(written('a', { scene: [{ write: 'a.md', text: '```\n' }] })).questions;
    expect(question.prompt).toContain('````text\n```\n````');
  });

  it("puts each option's own text, unchanged, into its claim", () => {
    const [question] = load(
      written('a', {
        steps: [{ write: 'main.tf', text: '{{option}}' }, plan],
        when: { prints: ['= {{option}}'] },
        options: [option('`"$&\\n"`', true), option('```hcl\na\nb\n```', false)],
      }),
    ).questions;
    expect(question.proof.claims.map(({ steps, when }) => [steps[0].text, when.prints])).toEqual([
      ['"$&\\n"', ['= "$&\\n"']],
      ['a\nb', ['= a\nb']],
    ]);
  });

  it.each([
    ['No option is right', 'options:', { options: [option('x', false), option('y', false)] }],
    ['Every option is right', 'options:', { options: [option('x', true), option('y', true)] }],
    [
      'the same "why"',
      'why: Same',
      { options: [option('x', true, { why: 'Same' }), option('y', false, { why: 'Same' })] },
    ],
    [
      'makes no claim',
      'text: b',
      { scene: [plan], options: [option('a', true, { when: {} }), option('b', false)] },
    ],
    ['no command to judge', 'text: One', { when: { exit: 0 } }],
    ['has an "expect"', 'text: One', { scene: [{ ...plan, expect: { exit: 1 } }], when: {} }],
    ['No command prints', 'output:', { scene: [{ output: 'Plan' }] }],
    ['no file `main.tf`', 'edit:', { scene: [{ edit: 'main.tf', from: 'a', to: 'b' }] }],
    [
      'cannot stand where',
      'text: ../a',
      {
        steps: [{ remove: '{{option}}' }, plan],
        when: {},
        options: [option('../a', true), option('b', false)],
      },
    ],
    ['has the id "good" too', 'id: good', { id: 'good' }],
  ])('leaves out only the question of which it says: %s', (message, onLine, mistake) => {
    const { questions, problems } = load(written('good'), written('bad', mistake));
    expect(questions.map(({ id }) => id)).toEqual(['good']);
    expect(problems).toEqual([expect.objectContaining({ message: expect.stringContaining(message) })]);
    const [{ file, line, fix }] = problems;
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain(onLine);
    expect(fix).not.toBe('');
  });

  it.each([
    ['objective: 9z\nquestions: []\n', 1, /objective/],
    ['objective: 1a\nquestions:\n  - id: a\n    promt: Which?\n', 4, /Did you mean "prompt"/],
    ['objective: 1a\nquestions:\n  - id: a\n    prompt: `a`\n', 4, /not valid YAML/],
  ])('names the line of a malformed file, and loads the others', (text, line, said) => {
    const { questions, problems } = loadQuestions([
      authorFolder({ 'a.yaml': text, 'b.yaml': [written('b')] }),
    ]);
    expect(questions).toHaveLength(1);
    expect(problems).toMatchObject([{ file: expect.stringMatching(/a\.yaml$/), line }]);
    expect(`${problems[0].message} ${problems[0].fix}`).toMatch(said);
  });

  it('refuses a documentation link that is not a web address', () => {
    expect(load(written('a', { docs: 'javascript:void(0)' })).problems[0].fix).toContain('https://');
  });
});

describe('optionOrder', () => {
  const seeds = Array.from({ length: 40 }, (_, index) => String(index));

  it('is fixed by the seed, and puts each option first for some seed', () => {
    const [question] = load(
      written('a', { options: [option('x', true), option('y', false), option('z', false)] }),
    ).questions;
    const orders = seeds.map((seed) => optionOrder(question, seed));
    expect(seeds.map((seed) => optionOrder(question, seed))).toEqual(orders);
    expect(new Set(orders.map(([first]) => first))).toEqual(new Set([0, 1, 2]));
    for (const order of orders) expect(order.toSorted()).toEqual([0, 1, 2]);
  });

  it('always puts True first', () => {
    const [question] = load(written('a', { options: [option(false, true), option(true, false)] })).questions;
    for (const seed of seeds) expect(optionOrder(question, seed)).toEqual([1, 0]);
  });
});
