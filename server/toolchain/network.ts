import { type Dispatcher, EnvHttpProxyAgent, RetryAgent } from 'undici';

export const retries = 3;

const passingFaults = [
  'EAI_AGAIN',
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENETDOWN',
  'ENETUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_SOCKET',
];

/** Terraform and conda take a bare `host:port`, so people have that set. undici needs the scheme. */
function proxyIn(name: string): string {
  const value = process.env[name.toLowerCase()] || process.env[name];
  if (!value) return '';
  const url = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(url)) return url;
  // The value may hold a password.
  throw new Error(`${name} is not an address such as http://proxy.example.com:8080`);
}

/** Connects as HTTPS_PROXY, HTTP_PROXY and NO_PROXY say, and tries again after a fault that may pass. */
export function createDispatcher(): Dispatcher {
  const agent = new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
  });
  return new RetryAgent(agent, { maxRetries: retries, errorCodes: passingFaults, throwOnError: false });
}
