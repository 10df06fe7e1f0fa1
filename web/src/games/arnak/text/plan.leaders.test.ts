import { testPlans } from '../../../testing/plans';
import { planParts } from './plan';

await testPlans('arnak', planParts, 'arnak-leaders');
