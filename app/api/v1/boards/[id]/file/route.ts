import { fileRoute } from '@/app/api/v1/boards/file-route';

export const GET = fileRoute('file');
