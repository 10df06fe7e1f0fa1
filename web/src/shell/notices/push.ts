/** This browser's subscription to Web Push, which the server keeps a copy of. */
import { api, identity, Refusal, reply } from '../api/client';
import type { components } from '../api/schema';
import { language } from '../i18n';
import { recall, remember } from '../storage';

export type Ways = components['schemas']['Ways'];

/** Where the push service is blocked, a browser tries for ever. */
const PATIENCE_MS = 20_000;

/** Why this browser can have no push, if it cannot. */
export function pushObstacle(): 'insecure' | 'install' | 'unsupported' | 'denied' | null {
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) {
    // Only an iPhone or iPad has this property, and push is for the apps on its Home Screen.
    const inTab = 'standalone' in navigator && !navigator.standalone && navigator.maxTouchPoints;
    return inTab ? 'install' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : null;
}

export function pushAllowed(): boolean {
  return !pushObstacle() && Notification.permission === 'granted';
}

/** It is noted with the key, so whoever has this browser after a sign-out must ask for their own. */
export function pushIsOn(): boolean {
  return recall('push', '') === identity.key;
}

export async function serviceWorker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register('/notifications.js');
  return navigator.serviceWorker.ready;
}

/** Safari asks for permission only in direct answer to a click. */
export async function turnPushOn(serverKey: string): Promise<Ways> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Refusal('push-not-allowed');
  // One that the server does not have may be one that the push service has dropped.
  await (await subscription())?.unsubscribe();
  return subscribe(serverKey);
}

export async function turnPushOff(): Promise<Ways> {
  const params = { path: { way: 'push' as const } };
  const ways = await reply(api.DELETE('/api/v1/me/notices/{way}', { params }));
  remember('push', '');
  await (await subscription())?.unsubscribe();
  return ways;
}

/** Browsers change their push address now and then, so each visit brings the server up to date. */
export async function renewPush(): Promise<void> {
  if (!pushAllowed()) return;
  const { push } = await reply(api.GET('/api/v1/me/notices'));
  if (push.on) await subscribe(push.key);
  else if (pushIsOn()) await turnPushOn(push.key);
}

/** Takes a table's notification off the screen, now that the table itself is on it. */
export async function clearNotification(table: string): Promise<void> {
  if (!pushAllowed() || document.hidden) return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications({ tag: table })) ?? []) shown.close();
}

async function subscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

async function subscribe(applicationServerKey: string): Promise<Ways> {
  const subscribing = serviceWorker().then(({ pushManager }) =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }),
  );
  const tooLong = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const made = await Promise.race([subscribing, tooLong]).catch(() => {
    throw new Refusal('push-unreachable');
  });
  const { p256dh, auth } = made.toJSON().keys!;
  const body = { endpoint: made.endpoint, keys: { p256dh, auth }, language: language.locale };
  const ways = await reply(api.PUT('/api/v1/me/notices/push', { body }));
  remember('push', identity.key);
  return ways;
}
