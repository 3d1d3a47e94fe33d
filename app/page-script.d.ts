/** What the script in app.html leaves for the app. */
interface Window {
  /** A socket to the room in the address, dialled while the app downloads. */
  dialledEarly?: WebSocket;
  /** Whether this browser was given app/old-browsers. */
  isOldBrowser: boolean;
  /** Calls off the notice and the reloads for a first load that was cut. */
  appStarted(): void;
}
