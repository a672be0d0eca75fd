import { checkHealth } from '@/platform/health';
import { healthAnswer } from './answer';

export const dynamic = 'force-dynamic';

export const GET = async () => healthAnswer(await checkHealth());
