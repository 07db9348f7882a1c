import type { GenericSchema } from 'valibot';
import type { Playground } from '../state/playground.svelte';
import { PageStorage } from './page-storage.svelte';

/** A page's state is made at the first visit and then kept, so that its work goes on while another page is open. */
export function pageState<Saved, Page>(
	name: string,
	schema: GenericSchema<unknown, Saved>,
	Make: new (storage: PageStorage<Saved>, playground: Playground) => Page
): (playground: Playground) => Promise<Page> {
	const opened = new WeakMap<Playground, Promise<Page>>();
	const open = async (playground: Playground): Promise<Page> => {
		const storage = await PageStorage.open(name, { schema });
		let page: Page;
		$effect.root(() => void (page = new Make(storage, playground)));
		return page!;
	};
	return (playground) => {
		if (!opened.has(playground)) opened.set(playground, open(playground));
		return opened.get(playground)!;
	};
}
