import { timeRealAwsPlan } from '../conformance';
import { Classroom } from './classroom';
import { median, repeat } from './statistics';
import { countPlans } from './tab';
import { openSubnet, planSubnet, renumber, subnetTask } from './workloads';

const realSamples = 7;
const ownSamples = 15;

/** The real provider runs in a network namespace of its own, so Planlab is timed just before it and just after. */
export function compareWithRealAws(): Promise<{ planlabMs: number; realMs: number }> {
  const { start } = subnetTask;
  if (!('files' in start)) throw new Error(`${subnetTask.file} has no files of its own.`);
  const before = [...start.files.values()].join('\n');
  const after = before.replace(renumber.from, renumber.to);

  return Classroom.use(async (classroom) => {
    const tab = await openSubnet(await classroom.join());
    async function timeOwnPlan(): Promise<number> {
      await tab.makeUnique();
      return (await planSubnet(tab)).lastLineMs;
    }
    const earlier = await repeat(ownSamples, timeOwnPlan);
    const real = await timeRealAwsPlan({ before, after, runs: realSamples });
    const later = await repeat(ownSamples, timeOwnPlan);
    if (countPlans(real.output, 1) !== 1)
      throw new Error(`The real provider's plan differs:\n${real.output}`);
    return { planlabMs: median([...earlier, ...later]), realMs: median(real.milliseconds) };
  });
}
