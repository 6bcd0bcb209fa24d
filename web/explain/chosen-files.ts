import { isDownloaded, isRehearsed, isSourceFile } from '../../server/plan';
import type { NamedFile } from '../ui/named-files';

export interface Chosen {
  /** The loose files that are not configuration. */
  plans: NamedFile[];
  /** Files inside a folder whose names suggest a plan. They may be old. */
  stored: NamedFile[];
  states: NamedFile[];
  configuration: NamedFile[];
  /** Whatever else the code may read. */
  companions: NamedFile[];
}

/** What lies beside a configuration and is picked up with it. */
const BYSTANDER = /^\.|\.(hcl|tfstate|backup|tftpl|tpl|sh|ya?ml|tf\.json)$|^readme\b/i;

export function sortFiles(files: readonly NamedFile[]): Chosen {
  const configuration = files.filter(([path]) => isSourceFile(path));
  const others = files.filter(([path]) => !isSourceFile(path));
  const states = others.filter(([path]) => path.endsWith('.tfstate') && !isDownloaded(path));
  const loose = others.filter((file) => !file[0].includes('/') && !states.includes(file));
  const plans = files.length === 1 ? loose : loose.filter(([path]) => !BYSTANDER.test(path));
  return {
    plans,
    states,
    companions: others.filter((file) => isRehearsed(file[0]) && !plans.includes(file)),
    stored: others.filter(([path]) => /\/[^/]*plan[^/]*\.json$/i.test(path) && !isDownloaded(path)),
    configuration,
  };
}

function topFolder([path]: NamedFile): string | undefined {
  return path.includes('/') ? path.split('/')[0] : undefined;
}

/** A folder replaces its earlier self. A loose file replaces its only namesake, or else joins the topmost files. */
export function mergeConfiguration(held: readonly NamedFile[], added: readonly NamedFile[]): NamedFile[] {
  const renewed = new Set(added.flatMap((file) => topFolder(file) ?? []));
  const kept = held.filter((file) => !renewed.has(topFolder(file) ?? ''));
  const [top = []] = kept.map(([path]) => path.split('/').slice(0, -1)).sort((a, b) => a.length - b.length);
  const placed = added.map(([path, file]): NamedFile => {
    if (path.includes('/')) return [path, file];
    const [namesake, another] = kept.filter(([each]) => each.split('/').at(-1) === path);
    return [namesake && !another ? namesake[0] : [...top, path].join('/'), file];
  });
  return [...new Map([...kept, ...placed])];
}
