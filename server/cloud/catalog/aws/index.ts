import { ami } from './ami';
import { availabilityZone } from './availability-zone';
import { amiLookup } from './data/ami';
import { availabilityZonesLookup } from './data/availability-zones';
import { callerIdentityLookup } from './data/caller-identity';
import { iamPolicyDocument } from './data/iam-policy-document';
import { platformLookups } from './data/platform';
import { publishedLookups } from './data/published';
import { regionLookup } from './data/region';
import { subnetLookup } from './data/subnet';
import { vpcLookup } from './data/vpc';
import { dbInstance } from './db-instance';
import { dynamodbTable } from './dynamodb-table';
import { ebsVolume } from './ebs-volume';
import { ecsCluster } from './ecs-cluster';
import { ecsService } from './ecs-service';
import { ecsTaskDefinition } from './ecs-task-definition';
import { iamRole } from './iam-role';
import { iamUser } from './iam-user';
import { instance } from './instance';
import { launchTemplate } from './launch-template';
import { lbTargetGroup } from './lb-target-group';
import { route53Zone } from './route53-zone';
import { s3Bucket } from './s3-bucket';
import { securityGroup } from './security-group';
import { sqsQueue } from './sqs-queue';
import { subnet } from './subnet';
import { volumeAttachment } from './volume-attachment';
import { vpc } from './vpc';

export { provider } from './provider';

export const resources = [
  dbInstance,
  dynamodbTable,
  ebsVolume,
  ecsCluster,
  ecsService,
  ecsTaskDefinition,
  iamRole,
  iamUser,
  instance,
  launchTemplate,
  lbTargetGroup,
  route53Zone,
  s3Bucket,
  securityGroup,
  sqsQueue,
  subnet,
  volumeAttachment,
  vpc,
];

export const dataSources = [
  amiLookup,
  availabilityZonesLookup,
  callerIdentityLookup,
  regionLookup,
  subnetLookup,
  vpcLookup,
  iamPolicyDocument,
  ...platformLookups,
  ...publishedLookups,
];

/** Objects that data sources find, and that only an outside change can make. */
export const published = [ami, availabilityZone];
