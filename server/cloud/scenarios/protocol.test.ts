import { describe, expect, it } from 'vitest';
import { openWorkspace } from '../testing/workspace';

describe('the provider protocol', () => {
  it('serves only the types that are mentioned', async () => {
    const workspace = await openWorkspace();
    const source = 'data "aws_region" "here" {}\nresource "aws_sqs_queue" "jobs" {}';
    workspace.write(source);
    const { provider_schemas: schemas } = JSON.parse(await workspace.succeed('providers', 'schema', '-json'));
    const aws = schemas['registry.terraform.io/hashicorp/aws'];
    expect(Object.keys(aws.resource_schemas)).toEqual(['aws_sqs_queue']);
    expect(Object.keys(aws.data_source_schemas)).toEqual(['aws_region', 'aws_sqs_queue']);
  });

  it('refuses values that the cloud chooses, and a move to another type', async () => {
    const workspace = await openWorkspace();
    workspace.write('resource "aws_sqs_queue" "jobs" {\n id = "a"\n arn = "b"\n}');
    const errors = await workspace.failedApply();
    expect(errors).toContain('The cloud chooses id');
    expect(errors).toContain('The cloud chooses arn');

    workspace.write('resource "aws_sqs_queue" "jobs" {}');
    await workspace.apply();
    workspace.write(`
      resource "aws_s3_bucket" "jobs" {}
      moved {
        from = aws_sqs_queue.jobs
        to   = aws_s3_bucket.jobs
      }`);
    expect(await workspace.failedApply()).toContain('aws_sqs_queue cannot be moved to');
    expect(workspace.cloud.destroyed).toEqual([]);
  });
});
