import { getTranslations } from 'next-intl/server';
import { changedAddress } from '@/app/_lists/address';
import { TagLink } from '@/app/boards/marks';
import { SORTS } from '@/gallery/board-query';
import { popularTags } from '@/gallery/list-boards';
import { splitTags } from '@/gallery/tags';
import { Input, Labelled, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';

export async function Filters({ parameters, isSignedIn }: { parameters: URLSearchParams; isSignedIn: boolean }) {
  const t = await getTranslations('boards.list');
  const given = (name: string) => parameters.get(name) ?? '';
  const chosen = splitTags(given('tag'));
  const offered = given('mine') ? [] : (await popularTags()).filter(({ name }) => !chosen.includes(name));
  const withTags = (names: string[]) => changedAddress('/boards', parameters, { tag: names.join(',') });
  return (
    <FilterForm path="/boards" className="peer flex flex-wrap items-end gap-x-2 gap-y-3">
      <Labelled label={t('search')} className="grow basis-full sm:basis-40">
        <Input type="search" name="q" defaultValue={given('q')} placeholder={t('searchPlaceholder')} maxLength={300} />
      </Labelled>
      {isSignedIn && (
        <Labelled label={t('show')} className="max-sm:flex-1 sm:w-36">
          <Select name="mine" defaultValue={given('mine')}>
            <option value="">{t('public')}</option>
            <option value="true">{t('mine')}</option>
          </Select>
        </Labelled>
      )}
      <Labelled label={t('tests')} className="max-sm:flex-1 sm:w-32">
        <Select name="tested" defaultValue={given('tested')}>
          <option value="">{t('anyTests')}</option>
          <option value="true">{t('passing')}</option>
        </Select>
      </Labelled>
      <Labelled label={t('sort')} className="max-sm:flex-1 sm:w-40">
        <Select name="sort" defaultValue={given('sort')}>
          {SORTS.map((sort) => (
            <option key={sort} value={sort === 'newest' ? '' : sort}>
              {t(`sorts.${sort}`)}
            </option>
          ))}
        </Select>
      </Labelled>
      <input type="hidden" name="tag" value={given('tag')} />
      <input type="hidden" name="limit" value={given('limit')} />
      <button type="submit" hidden>
        {t('search')}
      </button>
      {chosen.length + offered.length > 0 && (
        <nav aria-label={t('tags')} className="flex w-full flex-wrap gap-1.5">
          {chosen.map((name) => (
            <TagLink key={name} name={name} isChosen href={withTags(chosen.filter((other) => other !== name))} />
          ))}
          {offered.map((tag) => (
            <TagLink key={tag.name} {...tag} isChosen={false} href={withTags([tag.name])} />
          ))}
        </nav>
      )}
    </FilterForm>
  );
}
