import { acmCertificate } from './acm-certificate';
import { ami } from './ami';
import { availabilityZone } from './availability-zone';
import { cloudwatchLogGroup } from './cloudwatch-log-group';
import { cognitoUserPool } from './cognito-user-pool';
import { amiLookup } from './data/ami';
import { availabilityZonesLookup } from './data/availability-zones';
import { callerIdentityLookup } from './data/caller-identity';
import { iamPolicyDocument } from './data/iam-policy-document';
import { kmsSecretsLookup } from './data/kms-secrets';
import { platformLookups } from './data/platform';
import { publishedLookups } from './data/published';
import { regionLookup, regionsLookup } from './data/region';
import { s3ObjectsLookup } from './data/s3-objects';
import { subnetLookup } from './data/subnet';
import { vpcLookup } from './data/vpc';
import { dbInstance } from './db-instance';
import { dbSnapshot, dbSnapshotCopy } from './db-snapshot';
import { dynamodbTable } from './dynamodb-table';
import { ebsVolume } from './ebs-volume';
import { ecrRepository } from './ecr-repository';
import { ecsCluster } from './ecs-cluster';
import { ecsService } from './ecs-service';
import { ecsTaskDefinition } from './ecs-task-definition';
import { efsFileSystem, efsMountTarget } from './efs';
import { eip } from './eip';
import { eksCluster } from './eks-cluster';
import { elasticacheCluster, elasticacheReplicationGroup } from './elasticache';
import { iamPolicy } from './iam-policy';
import { iamRole } from './iam-role';
import { iamUser } from './iam-user';
import { instance } from './instance';
import { kmsAlias, kmsKey, kmsKeyLookup } from './kms';
import { lambdaFunction } from './lambda-function';
import { launchTemplate } from './launch-template';
import { lb, lbListener } from './lb';
import { lbTargetGroup } from './lb-target-group';
import { kinesisStream, snsTopic } from './messaging';
import { networkFirewall } from './network-firewall';
import { dbSubnetGroup, rdsCluster, rdsClusterInstance } from './rds';
import { route53Record } from './route53-record';
import { route53Zone } from './route53-zone';
import { s3Bucket } from './s3-bucket';
import { s3Object, s3ObjectCopy } from './s3-object';
import { secretsmanagerSecret, ssmParameter } from './secrets';
import { securityGroup } from './security-group';
import { sqsQueue } from './sqs-queue';
import { subnet } from './subnet';
import { volumeAttachment } from './volume-attachment';
import { vpc } from './vpc';

export { provider } from './provider';

export const resources = [
  acmCertificate,
  cloudwatchLogGroup,
  cognitoUserPool,
  dbInstance,
  dbSnapshot,
  dbSnapshotCopy,
  dbSubnetGroup,
  dynamodbTable,
  ebsVolume,
  ecrRepository,
  ecsCluster,
  ecsService,
  ecsTaskDefinition,
  efsFileSystem,
  efsMountTarget,
  networkFirewall,
  eip,
  eksCluster,
  elasticacheCluster,
  elasticacheReplicationGroup,
  iamPolicy,
  iamRole,
  iamUser,
  instance,
  kinesisStream,
  kmsAlias,
  kmsKey,
  lambdaFunction,
  launchTemplate,
  lb,
  lbListener,
  lbTargetGroup,
  rdsCluster,
  rdsClusterInstance,
  route53Record,
  route53Zone,
  s3Bucket,
  s3Object,
  s3ObjectCopy,
  secretsmanagerSecret,
  securityGroup,
  snsTopic,
  sqsQueue,
  ssmParameter,
  subnet,
  volumeAttachment,
  vpc,
];

export const dataSources = [
  amiLookup,
  availabilityZonesLookup,
  callerIdentityLookup,
  regionLookup,
  regionsLookup,
  s3ObjectsLookup,
  subnetLookup,
  vpcLookup,
  iamPolicyDocument,
  kmsKeyLookup,
  kmsSecretsLookup,
  ...platformLookups,
  ...publishedLookups,
];

/** Objects that data sources find, and that only an outside change can make. */
export const published = [ami, availabilityZone];
