import { flushSync, mount, unmount } from 'svelte';
import type { Figure } from '$lib/viz/figure/figure';
import { COLUMN_WIDTH, svgFile } from '$lib/viz/figure/standalone';
import Standalone from '$lib/viz/figure/Standalone.svelte';

const PNG_PIXELS = 2040;

export function download(name: string, content: string | Blob): void {
	const link = document.createElement('a');
	link.href = URL.createObjectURL(new Blob([content]));
	link.download = name;
	link.click();
	// Some browsers read the address only after asking where to save.
	setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function svgOf(figure: Figure, width: number = COLUMN_WIDTH): string {
	const target = document.createElement('div');
	const component = mount(Standalone, { target, props: { figure, width } });
	flushSync();
	const markup = new XMLSerializer().serializeToString(target.firstElementChild!);
	void unmount(component);
	return svgFile(markup);
}

/** Two columns wide, which suits a slide. */
export async function pngOf(figure: Figure): Promise<Blob> {
	const image = new Image();
	image.src = URL.createObjectURL(new Blob([svgOf(figure, 2 * COLUMN_WIDTH)], { type: 'image/svg+xml' }));
	await image.decode();
	const canvas = new OffscreenCanvas(PNG_PIXELS, Math.round((PNG_PIXELS * image.height) / image.width));
	canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
	URL.revokeObjectURL(image.src);
	return canvas.convertToBlob();
}
