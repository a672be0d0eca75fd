import { healthAnswer } from '@/app/api/health/answer';
import { sqliteAnswers } from '@/platform/health';

export const dynamic = 'force-dynamic';

export const GET = async () => healthAnswer({ sqlite: await sqliteAnswers() });
