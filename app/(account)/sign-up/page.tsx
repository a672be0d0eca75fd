import { pageTitle } from '@/app/_server/page-title';
import { EntryPage, type EntryProps } from '@/app/(account)/entry-page';
import { NewAccountFields } from '@/app/(account)/fields';

export const generateMetadata = pageTitle('account.signUp.title');

export default function SignUp({ searchParams }: EntryProps) {
  return (
    <EntryPage way="signUp" searchParams={searchParams}>
      <NewAccountFields />
    </EntryPage>
  );
}
