import semver from 'semver';

/** One clause in npm's notation. Terraform pads a short version with zeros, where npm would take it as a range. */
function rangeOf(clause: string): string | undefined {
  const [, operator = '=', numbers, suffix = ''] =
    /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/.exec(clause) ?? [];
  if (numbers === undefined) return undefined;
  const parts = numbers.split('.').map(Number);
  const [major = 0, minor = 0, patch = 0] = parts;
  const version = `${major}.${minor}.${patch}${suffix}`;
  if (operator === '!=') return `<${version} || >${version}`;
  if (operator !== '~>') return `${operator}${version}`;
  return `>=${version} <${parts.length === 3 ? `${major}.${minor + 1}` : `${major + 1}.0`}.0`;
}

/** Whether a version meets Terraform constraints such as `>= 1.2, ~> 1.0`. None are met by any release. */
export function meetsConstraints(version: string, constraints = ''): boolean {
  const clauses = constraints.trim() === '' ? ['>= 0'] : constraints.split(',');
  return clauses.every((clause) => {
    const range = rangeOf(clause.trim());
    return range !== undefined && semver.satisfies(version, range);
  });
}

export function newestMeeting(versions: string[], constraints?: string): string | undefined {
  return semver.rsort(versions.filter((version) => meetsConstraints(version, constraints)))[0];
}
