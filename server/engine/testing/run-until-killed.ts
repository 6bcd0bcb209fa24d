// A process that starts a long run and prints its output, for a test to kill.
import { createEngine, emptySnapshot } from '..';

const engine = createEngine({ toolchain: JSON.parse(process.env.TOOLCHAIN ?? '') });
const start = {
  ...emptySnapshot('test'),
  files: new Map([['main.tf', Buffer.from(process.env.MAIN_TF ?? '')]]),
};
const { snapshot } = await engine.run(start, 'terraform init');
await engine.run(snapshot, 'terraform apply -auto-approve', {
  onOutput: (text) => process.stdout.write(text),
});
