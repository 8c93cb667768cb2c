import { z } from 'zod';

// Zod otherwise tries `new Function`, which the content security policy forbids. Must precede any schema.
z.config({ jitless: true });
