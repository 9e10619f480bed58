import '../styles';

export default true;
