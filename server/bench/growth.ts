import type { WorkspaceView } from '../contract';
import { Classroom } from './classroom';
import { databaseBytes, type Memory, withMemory } from './footprint';
import { timeBurst } from './ratios';
import { median, repeat } from './statistics';
import { Tab } from './tab';
import { openSubnet, planSubnet } from './workloads';

export interface LearnerGrowth extends Memory {
  learners: number;
  burstMs: number;
  databaseBytes: number;
  bytesPerLearner: number;
}

export interface ResourceGrowth extends Memory {
  resources: number;
  lastLineMs: number;
  explainedMs: number;
  /** What the database grew by when the configuration was uploaded and applied. */
  appliedBytes: number;
  /** What it then grew by, for each edit of every file followed by a plan. */
  bytesPerPlan: number;
}

const planSamples = 11;

export function measureLearners(learners: number): Promise<LearnerGrowth> {
  return Classroom.use(async (classroom) => {
    const { server } = classroom;
    await planSubnet(await openSubnet(await classroom.join()));
    const before = databaseBytes(server);
    const tabs = await repeat(learners, async () => openSubnet(await classroom.join()));
    const [burstMs, memory] = await withMemory(server, () => timeBurst(tabs));
    const after = databaseBytes(server);
    return {
      learners,
      burstMs,
      ...memory,
      databaseBytes: after,
      bytesPerLearner: (after - before) / learners,
    };
  });
}

/** A VPC and its subnets, each in a block of its own. A new range for the VPC replaces them all. */
function network(resources: number): string {
  const subnets = Array.from(
    { length: resources - 1 },
    (_, index) => `resource "aws_subnet" "s${index}" {
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, ${index})
  tags       = { Name = "subnet-${index}" }
}
`,
  );
  const vpc = 'resource "aws_vpc" "main" {\n  cidr_block = "10.0.0.0/16"\n}\n';
  return ['provider "aws" {\n  region = "eu-west-1"\n}\n', vpc, ...subnets].join('\n');
}

export function measureResources(resources: number): Promise<ResourceGrowth> {
  return Classroom.use(async (classroom) => {
    const { server } = classroom;
    const client = await classroom.join();
    const empty = databaseBytes(server);
    const files = [{ path: 'main.tf', base64: Buffer.from(network(resources)).toString('base64') }];
    const { id } = await client.api<WorkspaceView>('POST', '/playgrounds', { from: 'upload', files });
    const tab = await Tab.watch(client, id);
    await tab.run('terraform apply');
    await tab.edit({ edit: 'main.tf', from: '10.0.0.0/16', to: '10.1.0.0/16' });
    const applied = databaseBytes(server);
    const [timings, memory] = await withMemory(server, () =>
      repeat(planSamples, async () => {
        await tab.makeUnique();
        return tab.plan('terraform plan', resources);
      }),
    );
    return {
      resources,
      lastLineMs: median(timings.map(({ lastLineMs }) => lastLineMs)),
      explainedMs: median(timings.map(({ explainedMs }) => explainedMs)),
      ...memory,
      appliedBytes: applied - empty,
      bytesPerPlan: (databaseBytes(server) - applied) / planSamples,
    };
  });
}
