import { diffArrays } from 'diff';

function unpadded(line: string): string {
  return line.replace(/^(\s*\w+) +=/, '$1 =');
}

/** `before`, with each line whose `=` has only moved written as it is in `after`. */
export function realigned(before: string, after: string): string {
  return diffArrays(before.split('\n'), after.split('\n'), {
    comparator: (left, right) => unpadded(left) === unpadded(right),
  })
    .flatMap(({ added, value }) => (added ? [] : value))
    .join('\n');
}

/**
 * The numbers of the lines of `after` that play no part. A block plays one if it is the object at `address`,
 * if it was edited, or if it passes an edit on by a reference.
 */
export function bystanders(before: string, after: string, address: string): Set<number> {
  const folded = new Set<number>();
  const involved: string[] = [];
  let next = 1;
  for (const block of after.split(/(?<=\n\n)(?=\S)/)) {
    const own = /^resource "(\w+)" "(\w+)"/.exec(block)?.slice(1).join('.');
    const numbers = block.split(/(?<=\n)/).map(() => next++);
    const isEdited = !before.includes(block.trimEnd());
    if (own === address || isEdited || involved.some((other) => block.includes(`${other}.`))) {
      if (own) involved.push(own);
    } else for (const number of numbers) folded.add(number);
  }
  return folded;
}
