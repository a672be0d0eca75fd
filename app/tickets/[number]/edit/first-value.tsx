'use client';

import { useState } from 'react';

/** A hidden field that keeps the value that the form opened with, like the fields that the user sees. */
export function FirstValue({ name, value }: { name: string; value: string }) {
  return <input type="hidden" name={name} value={useState(value)[0]} />;
}
