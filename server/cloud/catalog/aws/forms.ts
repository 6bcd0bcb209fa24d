import type { Forms } from '../../generic/naming';

export function arnForm(service: string, path: string): string {
  return `arn:aws:${service}:{region}:{account}:${path}`;
}

/** For a type whose id is its ARN. */
export function knownByArn(service: string, path: string): Forms {
  return { id: arnForm(service, path), arn: arnForm(service, path) };
}

function inIam(kind: string): string {
  return `arn:aws:iam::{account}:${kind}{path}{name}`;
}

const restApi = 'execute-api.{region}.amazonaws.com';
const listenerRule = knownByArn('elasticloadbalancing', 'listener-rule/app/{#16}/{#12}');
const searchDomain = {
  ...knownByArn('es', 'domain/{domain_name}'),
  endpoint: 'search-{domain_name}-{#26}.{region}.es.amazonaws.com',
};

/** One product as the Price List API describes it, at a price that nobody would take for a real one. */
const pricedProduct = JSON.stringify({
  serviceCode: '{service_code}',
  product: { sku: 'STANDIN', attributes: {} },
  terms: {
    OnDemand: {
      'STANDIN.TERM': {
        priceDimensions: { 'STANDIN.TERM.RATE': { unit: 'Hrs', pricePerUnit: { USD: '1.0000000000' } } },
      },
    },
  },
});

/** The computed values that code most often takes apart, where the conventions in naming.ts would be wrong. */
export const forms: Record<string, Forms> = {
  aws_alb_listener_rule: listenerRule,
  aws_api_gateway_deployment: {
    id: '{#6}',
    invoke_url: `https://{rest_api_id}.${restApi}/`,
    execution_arn: arnForm('execute-api', '{rest_api_id}/'),
  },
  aws_api_gateway_resource: { id: '{#6}', path: '/{path_part}' },
  aws_api_gateway_rest_api: {
    id: '{#10}',
    arn: 'arn:aws:apigateway:{region}::/restapis/{id}',
    execution_arn: arnForm('execute-api', '{id}'),
    root_resource_id: '{#9}',
  },
  aws_api_gateway_stage: {
    id: 'ags-{rest_api_id}-{stage_name}',
    invoke_url: `https://{rest_api_id}.${restApi}/{stage_name}`,
    execution_arn: arnForm('execute-api', '{rest_api_id}/{stage_name}'),
  },
  aws_apigatewayv2_api: {
    id: '{#10}',
    arn: 'arn:aws:apigateway:{region}::/apis/{id}',
    api_endpoint: `https://{id}.${restApi}`,
    execution_arn: arnForm('execute-api', '{id}'),
  },
  aws_apigatewayv2_integration: { id: '{#7}' },
  aws_apigatewayv2_stage: { invoke_url: `https://{api_id}.${restApi}/{name}` },
  aws_appsync_graphql_api: {
    id: '{#26}',
    'uris.GRAPHQL': 'https://{id}.appsync-api.{region}.amazonaws.com/graphql',
    'uris.REALTIME': 'wss://{id}.appsync-realtime-api.{region}.amazonaws.com/graphql',
  },
  aws_autoscaling_group: {
    arn: arnForm('autoscaling', 'autoScalingGroup:{uuid}:autoScalingGroupName/{name}'),
  },
  aws_cloudfront_distribution: {
    id: 'E{#13}',
    arn: 'arn:aws:cloudfront::{account}:distribution/{id}',
    domain_name: 'd{#13}.cloudfront.net',
    hosted_zone_id: 'Z2FDTNDATAQYW2',
    status: 'Deployed',
  },
  aws_cloudfront_origin_access_identity: {
    id: 'E{#13}',
    iam_arn: 'arn:aws:iam::cloudfront:user/CloudFront Origin Access Identity {id}',
    cloudfront_access_identity_path: 'origin-access-identity/cloudfront/{id}',
  },
  aws_cloudwatch_event_bus: { arn: arnForm('events', 'event-bus/{name}') },
  aws_cloudwatch_event_rule: { arn: arnForm('events', 'rule/{name}') },
  aws_cloudwatch_metric_alarm: { arn: arnForm('cloudwatch', 'alarm:{name}') },
  aws_cognito_user_pool_client: { id: '{#26}' },
  aws_default_network_acl: { id: '{default_network_acl_id}' },
  aws_default_route_table: { id: '{default_route_table_id}' },
  aws_ecs_capacity_provider: knownByArn('ecs', 'capacity-provider/{name}'),
  aws_eks_addon: { id: '{cluster_name}:{addon_name}', addon_version: 'v1.0.0-eksbuild.1' },
  aws_eks_addon_version: { version: 'v1.0.0-eksbuild.1' },
  aws_eks_node_group: {
    id: '{cluster_name}:{name}',
    arn: arnForm('eks', 'nodegroup/{cluster_name}/{name}/{uuid}'),
  },
  aws_elasticsearch_domain: searchDomain,
  aws_iam_access_key: { id: 'AKIA{#16}' },
  aws_iam_group: { arn: inIam('group') },
  aws_iam_instance_profile: { arn: inIam('instance-profile') },
  aws_iam_openid_connect_provider: {
    id: 'arn:aws:iam::{account}:oidc-provider/{url}',
    arn: 'arn:aws:iam::{account}:oidc-provider/{url}',
  },
  aws_iam_role: { arn: 'arn:aws:iam::{account}:role/{name}', path: '/' },
  aws_iam_role_policy: { id: '{role}:{name}' },
  aws_iam_role_policy_attachment: { id: '{role}/{policy_arn}' },
  aws_iam_saml_provider: { id: '{arn}', arn: 'arn:aws:iam::{account}:saml-provider/{name}' },
  aws_iam_service_linked_role: {
    id: '{arn}',
    arn: 'arn:aws:iam::{account}:role/aws-service-role/{aws_service_name}/AWSServiceRoleFor{#8}',
  },
  aws_iam_user: { arn: 'arn:aws:iam::{account}:user/{name}', path: '/' },
  aws_key_pair: { id: '{key_name}', arn: arnForm('ec2', 'key-pair/{key_name}') },
  aws_lambda_alias: knownByArn('lambda', 'function:{function_name}:{name}'),
  aws_lambda_function_url: { url_id: '{#32}', function_url: 'https://{#32}.lambda-url.{region}.on.aws/' },
  aws_lambda_layer_version: {
    ...knownByArn('lambda', 'layer:{layer_name}:1'),
    layer_arn: arnForm('lambda', 'layer:{layer_name}'),
  },
  aws_lb_listener_rule: listenerRule,
  aws_mq_broker: { 'instances.endpoints': 'amqps://b-{uuid}.mq.{region}.amazonaws.com:5671' },
  aws_opensearch_domain: searchDomain,
  aws_organizations_organization: { id: 'o-{#10}', 'roots.id': 'r-{#4}' },
  aws_pricing_product: { result: pricedProduct },
  aws_route53_zone: { id: 'Z{#20}', zone_id: '{id}', arn: 'arn:aws:route53:::hostedzone/{id}' },
  aws_s3_bucket: {
    arn: 'arn:aws:s3:::{bucket}',
    bucket_domain_name: '{bucket}.s3.amazonaws.com',
    bucket_regional_domain_name: '{bucket}.s3.{region}.amazonaws.com',
  },
  aws_s3_bucket_website_configuration: {
    website_domain: 's3-website-{region}.amazonaws.com',
    website_endpoint: '{bucket}.s3-website-{region}.amazonaws.com',
  },
  aws_s3_object: { id: '{bucket}/{key}', arn: 'arn:aws:s3:::{bucket}/{key}' },
  aws_secretsmanager_secret_version: {
    id: '{secret_id}|{uuid}',
    version_id: '{uuid}',
    version_stages: 'AWSCURRENT',
  },
  aws_sfn_state_machine: knownByArn('states', 'stateMachine:{name}'),
  aws_sns_topic_subscription: { id: '{topic_arn}:{uuid}', arn: '{topic_arn}:{uuid}' },
  aws_sqs_queue: {
    arn: arnForm('sqs', '{name}'),
    url: 'https://sqs.{region}.amazonaws.com/{account}/{name}',
  },
  aws_vpc_endpoint_service: { service_name: 'com.amazonaws.{region}.{service}' },
  aws_wafv2_web_acl: { id: '{uuid}', arn: arnForm('wafv2', 'regional/webacl/{name}/{uuid}') },
};
