// Stands in for the parts of a configuration that need a network, a real machine or a real cloud's time.
import type { Cloud } from '../../contract';
import type { Outline } from '../../plan/node';
import { fetchingTypes, offlineArgumentsOf, waitingTypes } from '../../toolchain';
import { outlinesMentioning } from '../configuration';
import type { Files } from '../files';
import { forOwnAddress } from './own-address';
import { forRemoteStates, remoteStateType } from './remote-outputs';
import { block, lookupsOf, type StandIn } from './stand-in';

export interface StandIns {
  /** By module folder, an override file's text. */
  overrides: Map<string, string>;
  notices: string[];
  /** Whether one of them asks the sandbox's services. */
  needsServices: boolean;
}

type Provisioner = Outline['provisioned'][number]['provisioners'][number];

const networkPrograms =
  'curl|wget|aws|az|gcloud|gsutil|bq|kubectl|helm|eksctl|docker|ssh|scp|sftp|ansible|ansible-playbook|ping|dig|nslookup|psql|mysql';
/** One of them, where a shell would take the word for a program. The text may be inside a call such as `format`. */
const callsNetworkProgram = new RegExp(`(^command\\s*=[^"<]*"|[\\n;&|(])\\s*(${networkPrograms})\\s`);

const logsIn = ({ kind }: Provisioner): boolean => kind === 'remote-exec' || kind === 'file';

function needsNetwork({ kind, statements }: Provisioner): boolean {
  return (
    kind === 'local-exec' && !statements.on_failure && callsNetworkProgram.test(statements.command ?? '')
  );
}

function standInFor(provisioner: Provisioner): string {
  const { kind, statements } = provisioner;
  if (logsIn(provisioner)) {
    const command = `command = "echo Planlab skipped a ${kind} provisioner."`;
    return block('provisioner "local-exec"', [command, 'quiet = true', statements.when]);
  }
  const tolerance = needsNetwork(provisioner) ? 'on_failure = continue' : undefined;
  return block(`provisioner "${kind}"`, [...Object.values(statements), tolerance]);
}

function forLookups(outlines: Outline[]): StandIn[] {
  return lookupsOf(outlines, [...offlineArgumentsOf.keys()]).flatMap(({ address, type, name, constants }) => {
    const offline = offlineArgumentsOf.get(type);
    if (!offline || !(offline.when in constants)) return [];
    // An override file may have given it an answer already.
    if (Object.keys(offline.instead).every((key) => key in constants)) return [];
    const lines = Object.entries(offline.instead).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
    return {
      address,
      text: block(`data "${type}" "${name}"`, lines),
      reasons: ['this lookup needs a network, so it returns a stand-in. Its values are made up.'],
    };
  });
}

function forProvisioners(outlines: Outline[]): StandIn[] {
  // An override's provisioners replace all of a resource's own, so the last list counts, and is written out whole.
  const resources = new Map(
    outlines.flatMap(({ provisioned }) => provisioned).map((one) => [`${one.type}.${one.name}`, one]),
  );
  return [...resources].flatMap(([address, { type, name, provisioners }]) => {
    const reasons = [
      provisioners.some(logsIn) &&
        'a provisioner that logs in to a machine is skipped, since no machine here is real.',
      provisioners.some(needsNetwork) &&
        'a local-exec command seems to need a network. It is run, but may fail without stopping Terraform.',
    ].filter((reason) => reason !== false);
    const text = block(`resource "${type}" "${name}"`, provisioners.map(standInFor));
    return reasons.length > 0 ? { address, text, reasons } : [];
  });
}

/** Two waits this long would use up a command's time limit. */
const longWaitSeconds = 60;

function forWaits(outlines: Outline[]): StandIn[] {
  const waits = outlines
    .flatMap(({ durations }) => durations)
    .filter(({ type, seconds }) => waitingTypes.includes(type) && seconds >= longWaitSeconds);
  return waits.map(({ type, name, argument }) => {
    const shortened = waits
      .filter((one) => one.type === type && one.name === name)
      .map((one) => one.argument);
    // A state that was made elsewhere holds the long wait, which must not show as a change.
    const lifecycle = block('lifecycle', [`ignore_changes = [${shortened.join(', ')}]`]);
    return {
      address: `${type}.${name}`,
      text: block(`resource "${type}" "${name}"`, [`${argument} = "1s"`, lifecycle]),
      reasons: ['a long wait is cut to one second, since the sandbox cloud is ready at once.'],
    };
  });
}

/**
 * `folders` are those of the root module and of every module that it calls. `origin` is where a jailed Terraform
 * finds the services. With no jail there is a network, and web services answer for themselves.
 */
export async function findStandIns(
  files: Files,
  folders: string[],
  cloud: Cloud,
  origin?: string,
): Promise<StandIns> {
  const fetching = fetchingTypes.map((type) => `"${type}"`);
  const words = ['provisioner', ...offlineArgumentsOf.keys(), ...waitingTypes, ...fetching, remoteStateType];
  let needsServices = false;
  const overrides = new Map<string, string>();
  const byReason = new Map<string, Set<string>>();
  for (const folder of folders) {
    const outlines = await outlinesMentioning(words, files, folder);
    const served = origin ? forOwnAddress(outlines, origin) : [];
    needsServices ||= served.length > 0;
    const standIns = [
      ...served,
      ...(await forRemoteStates(outlines, { files, folder, cloud })),
      ...[forLookups, forProvisioners, forWaits].flatMap((find) => find(outlines)),
    ];
    if (standIns.length > 0) overrides.set(folder, standIns.map(({ text }) => text).join('\n'));
    for (const { address, reasons } of standIns)
      for (const reason of reasons) byReason.set(reason, (byReason.get(reason) ?? new Set()).add(address));
  }
  const notices = [...byReason].map(([reason, addresses]) => `${[...addresses].join(', ')}: ${reason}`);
  return { overrides, notices, needsServices };
}
