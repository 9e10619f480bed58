import type { Request, RequestHandler } from 'express';
import ipaddr from 'ipaddr.js';
import type { Site, Visit } from './visit';

/** The address that passed the request on for someone else, if `TRUST_PROXY` leaves it out. */
function untrustedForwarderOf(request: Request): string | undefined {
  const forwardedFor = request.get('X-Forwarded-For');
  if (!forwardedFor || request.ips.length >= forwardedFor.split(',').length) return undefined;
  const address = request.ip ?? '';
  return ipaddr.isValid(address) ? ipaddr.process(address).toString() : undefined;
}

/** Public addresses are not noted, or any stranger could have theirs proposed to the owner. */
export function noteForwarders(site: Site): RequestHandler {
  return (request, _response, next) => {
    const forwarder = untrustedForwarderOf(request);
    if (forwarder && ipaddr.parse(forwarder).range() !== 'unicast') site.forwarder = forwarder;
    next();
  };
}

/** For staff: the forwarder that their own request came through, or else the last one noted. */
export function findUntrustedForwarder({ request, site }: Visit): string | undefined {
  return untrustedForwarderOf(request) ?? site.forwarder;
}
