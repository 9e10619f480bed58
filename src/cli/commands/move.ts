import { Command } from 'commander';

export const moveCommand = new Command('move');
