<!-- @component An installed iPhone app is never handed a link, so it has to read the QR code itself. -->
<script lang="ts">
  import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
  import { parseCode } from '#shared/protocol/codes.ts';
  import { cardsPathIn } from './cards-path.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';

  const { onscan, onclose }: { onscan: (text: string) => void; onclose: () => void } = $props();
  let advice = $state('Point the camera at the QR code on a friend’s phone.');

  async function watch(video: HTMLVideoElement): Promise<() => void> {
    // A code that holds a whole list needs more pixels than the library would ask for.
    const wanted = { facingMode: 'environment', width: 1920, height: 1080 };
    const camera = new QRCamera(video, await navigator.mediaDevices.getUserMedia({ video: wanted }));
    const canvas = new QRCanvas();
    const stopLoop = frameLoop(async () => {
      const text = await camera.readFrame(canvas, true);
      if (typeof text !== 'string') return;
      if (cardsPathIn(text) || parseCode(text)) onscan(text);
      else advice = 'That is not a Tableside QR code.';
    });
    return () => {
      stopLoop();
      camera.stop();
    };
  }

  function scan(video: HTMLVideoElement): () => void {
    const watching = watch(video).catch(() => {
      advice = 'The camera could not be opened. Allow it in your settings, or type the code.';
    });
    return () => void watching.then((stop) => stop?.());
  }
</script>

<Sheet title="Scan QR code" {onclose}>
  <video muted playsinline aria-label="Camera" {@attach scan}></video>
  <p role="status">{advice}</p>
</Sheet>

<style>
  video {
    width: 100%;
    max-height: 55dvh;
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: #000;
    object-fit: cover;
  }
</style>
