import { perRevision } from '../../target/per-revision.js';
import { articlesOf } from './library.js';
import { type Passage, passagesOf } from './passages.js';
import { termsOf } from './terms.js';

/** The passages that share a term with the query, best first. */
type Search = (query: string, most: number) => Passage[];

/** Indexes a folder on its first search. */
export const searchOf = perRevision(async (revision, folder): Promise<Search> => {
  const { default: MiniSearch } = await import('minisearch');
  const passages = (await articlesOf(revision, folder)).flatMap(passagesOf);
  const index = new MiniSearch({
    fields: ['title', 'text'],
    tokenize: (text) => termsOf(text, 'index'),
    searchOptions: { tokenize: (text) => [...new Set(termsOf(text, 'query'))] },
  });
  index.addAll(passages.map(({ title, text }, id) => ({ id, title, text })));
  return (query, most) =>
    index
      .search(query)
      .slice(0, most)
      .flatMap(({ id }) => passages[id] ?? []);
});
