import { cookies } from 'next/headers';
import { getRequestConfig } from 'next-intl/server';
import { TIME_ZONE_COOKIE } from '@/app/_shell/cookies';
import { isTimeZone } from '@/platform/days';
import { catalogue } from './catalogue';

export default getRequestConfig(async () => {
  const zone = (await cookies()).get(TIME_ZONE_COOKIE)?.value;
  return { locale: 'en', messages: catalogue, timeZone: zone && isTimeZone(zone) ? zone : 'UTC' };
});
