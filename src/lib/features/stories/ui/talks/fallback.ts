import { strToU8, zipSync } from 'fflate';
import { flushSync, mount, unmount } from 'svelte';
import { svgFile } from '$lib/viz/figure/standalone';
import { travelling } from '../../story';
import { storedOf } from '../../talks/measure';
import { HEIGHT, slideOf, WIDE, type Setting } from '../../talks/slide/slide';
import Slide from './slide/Slide.svelte';

/** An SVG for each scene and the notes, for when the laptop will not do. */
export function slidesZip({ story, address, titleOf }: Setting): Blob {
	const setting = { story: travelling(story), address, titleOf };
	const files = story.scenes.map((_, i) => {
		const target = document.createElement('div');
		const component = mount(Slide, { target, props: { slide: slideOf(setting, i) } });
		flushSync();
		const svg = target.firstElementChild!;
		svg.setAttribute('width', String(WIDE));
		svg.setAttribute('height', String(HEIGHT));
		const markup = svgFile(new XMLSerializer().serializeToString(svg));
		void unmount(component);
		return [`slide-${String(i + 1).padStart(2, '0')}.svg`, strToU8(markup)];
	});
	const notes = story.scenes
		.map((scene, i) => `${i + 1}. ${scene.title}\n${storedOf(scene).notes}\n`)
		.join('\n');
	return new Blob([zipSync({ ...Object.fromEntries(files), 'notes.txt': strToU8(notes) }) as BlobPart]);
}
