import { dataSource } from '../../../definition';
import { text } from '../../../values';

const descriptions: Record<string, string> = {
  'us-east-1': 'US East (N. Virginia)',
  'us-east-2': 'US East (Ohio)',
  'us-west-1': 'US West (N. California)',
  'us-west-2': 'US West (Oregon)',
  'eu-west-1': 'Europe (Ireland)',
  'eu-west-2': 'Europe (London)',
  'eu-central-1': 'Europe (Frankfurt)',
};

export const regionLookup = dataSource('aws_region', (config, { scope }) => {
  const region = text(config.name) || text(scope);
  const description = descriptions[region] ?? region;
  return { id: region, name: region, region, description, endpoint: `ec2.${region}.amazonaws.com` };
});
