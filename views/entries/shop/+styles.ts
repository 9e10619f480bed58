import '../styles';
import '../other-styles';

export default true;
