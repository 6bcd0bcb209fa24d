// Code often asks a web service for the address that it is run from, to let that through a firewall.
import { echoUrl } from '../../cloud';
import type { Outline } from '../../plan/node';
import { fetchingTypes } from '../../toolchain';
import { block, lookupsOf, type StandIn } from './stand-in';

/** From a range that is reserved for examples. */
const madeUpAddress = '203.0.113.10';

/** These end their answer with a line break, which code has to take off. */
const withLineBreak = /(^|\.)(icanhazip\.com|checkip\.amazonaws\.com|ifconfig\.(co|io)|wtfismyip\.com)$/;
const bare =
  /(^|\.)(ipify\.org|ifconfig\.me|ipinfo\.io|ident\.me|ipecho\.net|myexternalip\.com|seeip\.org|whatismyip\.akamai\.com)$/;
const ownAddressPaths = /^\/(ip|json|jsonip|plain|raw|text)?\/?$/;

/** What such a service would answer. Undefined for any other address. */
export function ownAddressAnswer(url: string): string | undefined {
  const { hostname = '', pathname = '', search = '' } = URL.parse(url) ?? {};
  const isAskedForIt = [withLineBreak, bare].some((hosts) => hosts.test(hostname));
  if (!isAskedForIt || /^(ipv6|api6|v6)\./.test(hostname) || !ownAddressPaths.test(pathname))
    return undefined;
  if (/json/.test(pathname + search) || (hostname === 'ipinfo.io' && pathname === '/'))
    return JSON.stringify({ ip: madeUpAddress });
  return withLineBreak.test(hostname) ? `${madeUpAddress}\n` : madeUpAddress;
}

/** `origin` is where Terraform finds the sandbox's services. */
export function forOwnAddress(outlines: Outline[], origin: string): StandIn[] {
  return lookupsOf(outlines, fetchingTypes).flatMap(({ address, type, name, constants: { url } }) => {
    const answer = typeof url === 'string' ? ownAddressAnswer(url) : undefined;
    if (answer === undefined) return [];
    return {
      address,
      text: block(`data "${type}" "${name}"`, [`url = ${JSON.stringify(echoUrl(origin, answer))}`]),
      reasons: ['the jail has no network, so this lookup of your own address returns a made-up one.'],
    };
  });
}
