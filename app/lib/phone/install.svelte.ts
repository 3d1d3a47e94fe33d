interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const install = $state<{ offer: InstallPrompt | null }>({ offer: null });

/** The browser makes its offer once, early, whichever page is open. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    install.offer = event as InstallPrompt;
  });
}
