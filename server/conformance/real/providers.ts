import type { ProviderName, SchemaOnlyProvider } from '../../cloud';
import type { JsonObject } from '../../contract';

export const providerVersions: Record<ProviderName, string> = {
  aws: '6.46.0',
  azurerm: '4.74.0',
  google: '7.33.0',
};
/** The last release of each older major version that conda-forge has, since most public code pins one. */
export const olderVersions: Record<ProviderName, string[]> = {
  aws: ['5.100.0', '4.67.0'],
  azurerm: ['3.62.1'],
  google: ['6.49.2', '5.42.0'],
};
export const schemaOnlyVersions: Record<SchemaOnlyProvider, string[]> = {
  azuread: ['3.8.0', '2.53.1'],
  docker: ['4.2.0'],
  helm: ['3.1.2', '2.17.0'],
  kubernetes: ['3.1.0', '2.38.0'],
};
export const motoVersion = '5.1.22';

export const dummyAzureId = '00000000-0000-4000-8000-000000000000';

/** Provider blocks that need no account, and that switch off every look-up made at start. */
export const dummyConfigurations: Record<ProviderName, JsonObject> = {
  aws: {
    region: 'us-east-1',
    access_key: 'dummy',
    secret_key: 'dummy',
    max_retries: 5,
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
    skip_metadata_api_check: 'true',
  },
  azurerm: {
    subscription_id: dummyAzureId,
    tenant_id: dummyAzureId,
    use_cli: true,
    use_msi: false,
    resource_provider_registrations: 'none',
    features: [{}],
  },
  google: { access_token: 'dummy', project: 'planlab-sandbox', region: 'us-central1', zone: 'us-central1-a' },
};
