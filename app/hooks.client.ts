/** Not awaited: it runs beside the router, which reports any failure to load when it gets there. */
export function init(): void {
  import('#app/lib/room/load-room.ts').then((room) => room.loadResumedRoom()).catch(() => undefined);
}
