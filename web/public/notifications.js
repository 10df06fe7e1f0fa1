// The service worker: it shows pushes, and opens their tables. It answers no request and keeps no
// cache, so it cannot serve a client that the server has outgrown.
addEventListener('install', () => self.skipWaiting());

addEventListener('push', (event) => {
  const { title, body, lang, tag, path } = event.data.json();
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      lang,
      tag,
      renotify: true,
      icon: '/icons/app-192.png',
      badge: '/icons/badge-96.png',
      data: path,
    }),
  );
});

addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => new URL(url).pathname === notification.data);
      return tab ? tab.focus() : self.clients.openWindow(notification.data);
    }),
  );
});
