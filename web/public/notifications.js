// Phones show a notification only through a service worker. This one does nothing else.
addEventListener('notificationclick', (event) => {
  const { notification } = event;
  notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: 'window', includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url.includes(notification.tag));
      return tab ? tab.focus() : self.clients.openWindow(notification.data);
    }),
  );
});
