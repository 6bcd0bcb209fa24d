import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import type { WorkshopSummary } from '../../contract';
import { mostWrongGuesses } from '../../workshop/guess-limit';
import { openClassroom, roomOf } from '../testing/classroom';
import { TestClient } from '../testing/client';
import { startProxy } from '../testing/proxy';
import { sharedTestServer, startTestServer } from '../testing/test-server';
import { workshopMode, workshopsOf } from '.';

const loopback = { host: '127.0.0.1', port: 0 };
const publicUrl = 'https://planlab.example.com';

const certificate = `
resource "tls_private_key" "own" {
  algorithm   = "ECDSA"
  ecdsa_curve = "P256"
}
resource "tls_self_signed_cert" "own" {
  private_key_pem       = tls_private_key.own.private_key_pem
  ip_addresses          = ["127.0.0.1"]
  validity_period_hours = 1
  allowed_uses          = ["server_auth"]
  subject { common_name = "test" }
}
output "cert" { value = tls_self_signed_cert.own.cert_pem }
output "key" { value = nonsensitive(tls_private_key.own.private_key_pem) }
`;

const certifier = sharedTestServer();

/** Terraform is the one tool that the tests can count on to make one. */
async function makeCertificate() {
  const client = certifier.client();
  const tab = await client.watch((await client.post<{ id: string }>('/playgrounds', { from: 'blank' })).id);
  await tab.create('certificate.tf', certificate);
  await tab.run('terraform init');
  await tab.run('terraform apply -auto-approve');
  const { outputs } = JSON.parse((await tab.read('terraform.tfstate')).content!);
  return { cert: Buffer.from(outputs.cert.value), key: Buffer.from(outputs.key.value) };
}

let tls: Awaited<ReturnType<typeof makeCertificate>>;
beforeAll(async () => void (tls = await makeCertificate()));

async function overTls() {
  const server = await startTestServer(workshopMode({ ...loopback, tls }));
  return { server, url: server.url };
}

/** TLS ends at the proxy. Some proxies pass the visitor's Host on, and some put the server's in its place. */
async function behindProxy({ keepsHost }: { keepsHost: boolean }) {
  const proxy = await startProxy(tls, { keepsHost });
  const server = await startTestServer(workshopMode({ ...loopback, publicUrl: proxy.url }));
  proxy.forwardTo(server.url);
  return { server, url: proxy.url };
}

describe.each([
  ['over TLS', overTls],
  ['behind a proxy that keeps the Host', () => behindProxy({ keepsHost: true })],
  ['behind a proxy that replaces the Host', () => behindProxy({ keepsHost: false })],
])('a workshop %s', (_name, start) => {
  async function open() {
    const { server, url } = await start();
    const browser = (headers = {}) => {
      const client = new TestClient(() => url, { Origin: url, ...headers }, tls.cert);
      onTestFinished(() => client.close());
      return client;
    };
    const instructor = browser();
    await instructor.post('/session/instructor', { key: workshopsOf(server.context).sessions.instructorKey });
    const { id, code } = await instructor.post<WorkshopSummary>('/workshops', {
      title: 'Tuesday',
      labs: ['sample'],
    });
    const ada = browser();
    const joined = await ada.send('POST', '/session/join', { code, name: 'Ada' });
    return { url, browser, instructor, ada, joined, path: `/workshops/${id}` };
  }

  it('is joined at the address that it shows, with a cookie for HTTPS alone', async () => {
    const { url, browser, instructor, ada, joined, path } = await open();
    expect(await instructor.get(path)).toMatchObject({ addresses: [url], rows: [{ name: 'Ada' }] });
    expect(joined.headers.get('Set-Cookie')?.split('; ')).toEqual(
      expect.arrayContaining(['Secure', 'HttpOnly', 'SameSite=Strict']),
    );
    expect((await roomOf(ada)).name).toBe('Ada');
    expect((await browser().send('GET', '/labs')).status).toBe(401);
    await ada.call('DELETE', '/session');
    expect(await ada.get('/session')).toEqual({ role: 'visitor' });
  });

  it("refuses requests and sockets from another site's page, or from its own address without TLS", async () => {
    const { url, browser, ada } = await open();
    for (const Origin of ['https://other.example.com', url.replace('https:', 'http:')]) {
      const page = browser({ Origin, cookie: ada.headers.cookie });
      expect((await page.send('PUT', '/session/help', {})).status).toBe(403);
      await expect(page.connect()).rejects.toThrow();
    }
  });

  it('reaches a learner over the socket, and over long polling where WebSockets are not passed on', async () => {
    const { instructor, ada, path } = await open();
    const sockets = [await ada.connect(), await ada.connect('polling')];
    const told = sockets.map(
      (socket) => new Promise<void>((resolve) => socket.once('room-changed', resolve)),
    );
    await instructor.post(`${path}/announcements`, { text: 'Lunch' });
    await Promise.all(told);
    expect(await instructor.get(path)).toMatchObject({ online: 1 });
    expect((await roomOf(ada)).announcements).toMatchObject([{ text: 'Lunch' }]);
  });
});

it('shows the public address behind a proxy, and takes requests from its pages alone', async () => {
  const server = await startTestServer(workshopMode({ ...loopback, publicUrl }));
  const { code, board } = await openClassroom(server);
  const joinFrom = (origin: string) =>
    server.client({ Origin: origin }).send('POST', '/session/join', { code, name: 'Ada' });
  expect((await board()).addresses).toEqual([publicUrl]);
  expect((await joinFrom(publicUrl)).headers.get('Set-Cookie')).toContain('; Secure');
  expect((await joinFrom('https://other.example.com')).status).toBe(403);
});

it('limits guesses behind a proxy for each visitor, and made-up addresses as a whole', async () => {
  const server = await startTestServer(workshopMode({ ...loopback, publicUrl }));
  async function lookedUp(guesses: number, forwardedFor: (index: number) => string) {
    let count = 0;
    for (let index = 0; index < guesses; index++) {
      const client = server.client({ 'X-Forwarded-For': forwardedFor(index) });
      if ((await client.send('POST', '/session/recover', { code: 'A' })).status === 404) count++;
    }
    return count;
  }
  const { visitor, peer } = mostWrongGuesses;
  expect(await lookedUp(visitor + 5, (index) => `192.0.2.${index}, 10.0.0.7`)).toBe(visitor);
  expect(await lookedUp(peer, (index) => `10.0.1.${index}`)).toBe(peer - visitor);
});
